#pragma once

#include "render/theme.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace boomoo::app {

/// The view shows a queue, heap or stack as a heading, and as many of its next entries as fit in a row.
class QueueView : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostEntries = 6;

    struct Entry {
        QString text;
        QString detail;                                     ///< A tall view has it as a second line.
        std::function<void(QPainter&, const QRectF&)> icon; ///< A tall view has it beside the text.
    };

    QueueView(const char* name, const Theme& theme);

    void setTall(bool isTall);
    void set(const QString& heading, std::vector<Entry> entries);
    const QString& heading() const { return m_heading; }
    const std::vector<Entry>& entries() const { return m_entries; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintEntry(QPainter& painter, const Entry& entry, QRectF box) const;

    const Theme& m_theme;
    bool m_isTall = false;
    QString m_heading;
    std::vector<Entry> m_entries;
};

} // namespace boomoo::app
