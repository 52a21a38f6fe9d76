#include "window/maze_list.h"

#include "model/words.h"
#include "render/lettering.h"

namespace boomoo::app {

MazeList::MazeList(const Workbench& bench) : PaintedList(tr("Mazes in this file")), m_bench(bench) {
    setObjectName("mazeList");
    const auto repaint = [this] { viewport()->update(); };
    bench.model.on(Change::List | Change::Selection, this, [this] {
        setCount(m_bench.document().count());
        setChosenRow(m_bench.document().selected());
    });
    bench.model.on(Change::Answer, this, repaint);
    connect(&bench.answers, &Answers::changed, this, repaint);
    connect(&bench.answers, &Answers::answered, this, &MazeList::repaintIfInView);
    connect(this, &PaintedList::rowPicked, &bench.model, &ViewModel::select);
}

QSize MazeList::itemSize() const {
    constexpr int captionHeight = 54;
    return {scaled(100),
            scaled(captionHeight) + std::clamp(viewport()->width() * 3 / 5, scaled(80), scaled(200))};
}

void MazeList::paintItem(QPainter& painter, const Item& item) const {
    const Theme& theme = m_bench.theme;
    const MazePtr& maze = m_bench.document().maze(item.row);
    paintPlate(painter, {item.row, item.rect.adjusted(0, 0, -1, -4), item.isChosen, item.isHovered});
    const QRect inside = item.rect.adjusted(8, 8, -9, -9);
    const int line = scaled(17);
    m_bench.puzzle().paintThumbnail(painter, inside.adjusted(0, 0, 0, -2 * line - 4), theme, *maze);

    const AnswerPtr answer = m_bench.answers.of(maze);
    QRect words(inside.left(), inside.bottom() - 2 * line, inside.width(), line);
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(words, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(nameOf(item.row), Qt::ElideRight, words.width()));
    painter.setFont(uiFont(12));
    painter.setPen(answer && answer->tone != Tone::Good ? theme.colourOf(answer->tone) : theme.muted);
    painter.drawText(words.translated(0, line), Qt::AlignVCenter, summaryOf(item.row));
}

void MazeList::repaintIfInView(const MazePtr& maze) {
    for (QModelIndex index = indexAt({0, 0});
         index.isValid() && visualRect(index).top() < viewport()->height();
         index = index.siblingAtRow(index.row() + 1)) {
        if (m_bench.document().maze(index.row()) == maze) {
            update(index);
        }
    }
}

QString MazeList::nameOf(int row) const {
    const QString title =
        row < m_bench.document().count()
            ? QString::fromStdString(captionOf(*m_bench.document().maze(row)).title.substr(0, 400))
            : QString();
    return title.isEmpty() ? tr("Maze %1").arg(Words::number(row + 1))
                           : tr("%1. %2").arg(Words::number(row + 1), title);
}

QString MazeList::rowText(int row) const {
    return tr("%1: %2").arg(nameOf(row), summaryOf(row));
}

QString MazeList::summaryOf(int row) const {
    if (row >= m_bench.document().count()) {
        return {};
    }
    const AnswerPtr answer = m_bench.answers.of(m_bench.document().maze(row));
    if (answer && !answer->wording().summary.isEmpty()) {
        return answer->wording().summary;
    }
    return m_bench.answers.isSolving() ? tr("solving…") : tr("not solved");
}

} // namespace boomoo::app
