#pragma once

#include "render/theme.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace boomoo::app {

/// A queue, heap or stack: a heading, and a row of the entries that come out next, as many as fit.
class QueueView : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostEntries = 6;

    struct Entry {
        QString text;
        QString detail;                                     ///< A second line, in a tall view.
        std::function<void(QPainter&, const QRectF&)> icon; ///< Beside the text, in a tall view.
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
