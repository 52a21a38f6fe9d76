#include "window/maze_list.h"

#include "model/words.h"
#include "render/lettering.h"

namespace boomoo::app {

MazeList::MazeList(const Workbench& bench) : PaintedList(tr("Mazes in this file")), m_bench(bench) {
    setObjectName("mazeList");
    const auto repaint = [this] { viewport()->update(); };
    Document& document = bench.document;
    connect(&document, &Document::listChanged, this, [this, &document] { setCount(document.count()); });
    connect(&document, &Document::selectionChanged, this,
            [this, &document] { setChosenRow(document.selected()); });
    connect(&bench.answers, &Answers::changed, this, repaint);
    connect(&bench.answers, &Answers::selectedChanged, this, repaint);
    connect(this, &PaintedList::rowPicked, &document, &Document::select);
}

QSize MazeList::itemSize() const {
    return {150, 138};
}

void MazeList::paintItem(QPainter& painter, const Item& item) const {
    const Theme& theme = m_bench.theme;
    const MazePtr& maze = m_bench.document.mazes()[item.row];
    paintPlate(painter, {item.row, item.rect.adjusted(0, 0, -1, -4), item.isChosen, item.isHovered});
    const QRect inside = item.rect.adjusted(8, 8, -9, -10);
    m_bench.puzzle().paintThumbnail(painter, inside.adjusted(0, 0, 0, -21), theme, *maze);

    const AnswerPtr answer = m_bench.answers.of(maze);
    const QString name = count() < 100 ? tr("Maze %1").arg(item.row + 1) : Words::number(item.row + 1);
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom, name);
    painter.setFont(uiFont(12));
    painter.setPen(answer && answer->tone != Tone::Good ? theme.colourOf(answer->tone) : theme.muted);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom, summaryOf(item.row));
}

QString MazeList::rowText(int row) const {
    return tr("Maze %1: %2").arg(QString::number(row + 1), summaryOf(row));
}

QString MazeList::summaryOf(int row) const {
    if (row >= m_bench.document.count()) {
        return {};
    }
    const AnswerPtr answer = m_bench.answers.of(m_bench.document.mazes()[row]);
    if (answer && !answer->summary.isEmpty()) {
        return answer->summary;
    }
    return m_bench.answers.isSolving() ? tr("solving…") : tr("not solved");
}

} // namespace boomoo::app
