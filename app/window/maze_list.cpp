#include "window/maze_list.h"

#include "model/words.h"
#include "render/lettering.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace boomoo::app {

MazeList::MazeList(const Workbench& bench) : PaintedList(tr("Mazes in this file")), m_bench(bench) {
    setObjectName("mazeList");
    const auto repaint = [this] { viewport()->update(); };
    bench.model.on(Change::List | Change::Selection, this, [this] {
        setCount(m_bench.document().count());
        setChosenRow(m_bench.document().selected());
    });
    bench.model.on(Change::Document, this, [this] {
        m_bench.actions.compactList->setEnabled(!isLesson());
        doItemsLayout();
    });
    bench.model.on(Change::Answer, this, repaint);
    connect(&bench.answers, &Answers::changed, this, repaint);
    connect(&bench.answers, &Answers::answered, this, &MazeList::repaintIfInView);
    connect(bench.actions.compactList, &QAction::toggled, this, [this] {
        doItemsLayout();
        scrollTo(currentIndex());
    });
    connect(this, &PaintedList::rowPicked, &bench.model, &ViewModel::select);
}

QSize MazeList::itemSize() const {
    constexpr int captionHeight = 54;
    constexpr int compactHeight = 26;
    if (isCompact()) {
        return {scaled(100), scaled(compactHeight)};
    }
    return {scaled(100),
            scaled(captionHeight) + std::clamp(viewport()->width() * 3 / 5, scaled(80), scaled(200))};
}

void MazeList::paintItem(QPainter& painter, const Item& item) const {
    const Theme& theme = m_bench.theme;
    const MazePtr& maze = m_bench.document().maze(item.row);
    paintPlate(painter,
               {item.row, item.rect.adjusted(0, 0, -1, isCompact() ? 0 : -4), item.isChosen, item.isHovered});
    if (m_drag && m_drag->to == item.row && m_drag->to != m_drag->from) {
        painter.fillRect(item.rect.left(),
                         m_drag->to < m_drag->from ? item.rect.top() : item.rect.bottom() - 2,
                         item.rect.width(), 3, theme.link);
    }
    QRect name = item.rect.adjusted(8, 0, -9, 0);
    QRect summary = name;
    painter.setFont(uiFont(12));
    if (isCompact()) {
        summary.setLeft(name.right() - painter.fontMetrics().horizontalAdvance(summaryOf(item.row)));
        name.setRight(summary.left() - 6);
    } else {
        const int line = scaled(17);
        const QRect inside = item.rect.adjusted(8, 8, -9, -9);
        m_bench.puzzle().paintThumbnail(painter, inside.adjusted(0, 0, 0, -2 * line - 4), theme, *maze);
        name = QRect(inside.left(), inside.bottom() - 2 * line, inside.width(), line);
        summary = name.translated(0, line);
    }
    const AnswerPtr answer = m_bench.answers.of(maze);
    painter.setPen(answer && answer->tone != Tone::Good ? theme.colourOf(answer->tone) : theme.muted);
    painter.drawText(summary, Qt::AlignVCenter, summaryOf(item.row));
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(name, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(nameOf(item.row), Qt::ElideRight, name.width()));
}

void MazeList::contextMenuEvent(QContextMenuEvent* event) {
    if (isLesson()) {
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse) {
        m_bench.model.select(indexAt(event->pos()).row());
    }
    const Actions& actions = m_bench.actions;
    auto* menu = new QMenu(this);
    menu->setObjectName("mazeMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({actions.editCaption, actions.addMaze, actions.duplicateMaze, actions.deleteMaze});
    menu->addSeparator();
    menu->addActions({actions.moveMazeUp, actions.moveMazeDown});
    menu->addSeparator();
    menu->addAction(actions.compactList);
    menu->popup(event->globalPos());
}

void MazeList::mousePressEvent(QMouseEvent* event) {
    // The mazes can be reordered whenever one can be duplicated.
    const int row = indexAt(event->pos()).row();
    const bool canDrag =
        row >= 0 && event->button() == Qt::LeftButton && m_bench.actions.duplicateMaze->isEnabled();
    m_drag = canDrag ? std::optional(Drag{row, row}) : std::nullopt;
    PaintedList::mousePressEvent(event);
}

void MazeList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        PaintedList::mouseMoveEvent(event);
        return;
    }
    const int top = visualRect(model()->index(0, 0)).top();
    m_drag->to = std::clamp((event->pos().y() - top) / itemSize().height(), 0, count() - 1);
    if (m_drag->to != m_drag->from) {
        scrollTo(model()->index(m_drag->to, 0));
    }
    viewport()->update();
}

void MazeList::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    PaintedList::mouseReleaseEvent(event);
    if (drag && drag->to != drag->from && std::max(drag->from, drag->to) < count()) {
        m_bench.model.select(drag->from);
        m_bench.document().moveSelected(drag->to);
    }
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
    if (row >= m_bench.document().count() || isLesson()) {
        return {};
    }
    const AnswerPtr answer = m_bench.answers.of(m_bench.document().maze(row));
    if (answer && !answer->wording().summary.isEmpty()) {
        return answer->wording().summary;
    }
    return m_bench.answers.isSolving() ? tr("solving…") : tr("not solved");
}

} // namespace boomoo::app
