#pragma once

#include "stage/puzzle.h"

#include <QWidget>

#include <array>

namespace boomoo::app {

/// Chooses the stride. Its actions belong to `owner`.
class StrideSwitch : public QWidget {
    Q_OBJECT

public:
    StrideSwitch(QWidget& owner, const QString& layerName);

    Stride stride() const;
    /// Sets it quietly, unless the user or an earlier call has.
    void suggest(Stride stride);
    void forbidLines(const QString& why);

signals:
    void chosen();

private:
    std::array<QAction*, 3> m_actions;
    bool m_isSettled = false;
};

} // namespace boomoo::app
