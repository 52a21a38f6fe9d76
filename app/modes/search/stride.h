#pragma once

#include "stage/stage.h"

#include <QWidget>

#include <array>

namespace boomoo::app {

/// This switch chooses the stride. Its actions belong to `owner`.
class StrideSwitch : public QWidget {
    Q_OBJECT

public:
    StrideSwitch(Stage& owner, const QString& layerName);

    Stride stride() const;
    /// This sets the stride without a signal, unless the user or an earlier call has set it.
    void suggest(Stride stride);
    void forbidLines(const QString& why);

signals:
    void chosen();

private:
    std::array<QAction*, 3> m_actions;
    bool m_isChosen = false;
};

} // namespace boomoo::app
