#pragma once

#include "kit/painted_list.h"
#include "render/theme.h"

#include <boomoo/cow.h>

namespace boomoo::app {

/// Returns a small picture of a board, from a cache if it can.
QPixmap pictureOf(Board board, int side, const Theme& theme, double pixelRatio);

/// A gallery shows small boards in rows, each perhaps with a caption.
class Gallery : public PaintedList {
    Q_OBJECT

public:
    struct Entry {
        Board board;
        QString caption;
        Tone tone = Tone::Plain; ///< A board with the tone `Good` is highlighted.
    };

    explicit Gallery(const Theme& theme);

    /// Shows `count` entries, asking for each only when it is painted.
    void setEntries(int count, std::function<Entry(int row)> entryAt);

    Entry entry(int row) const { return m_entryAt(row); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const Item& item) const override;
    QString rowText(int row) const override;

private:
    const Theme& m_theme;
    std::function<Entry(int)> m_entryAt;
};

} // namespace boomoo::app
