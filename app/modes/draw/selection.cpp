#include "modes/draw/selection.h"

#include <QMimeData>
#include <QScopedValueRollback>

#include <map>

namespace boomoo::app {
namespace {

/// Clipboard data of this format holds the block's width and height. The block itself is the top left of the
/// maze in the clipboard's text, which may have been padded to a square.
constexpr auto blockFormat = "application/x-boomoo-block";

} // namespace

Selection::Selection(const Workbench& bench) : m_bench(bench) {
    bench.model.on(anotherMaze, this, [this] {
        if (!m_isOwnEdit) {
            clear();
        }
    });
}

void Selection::select(Cell corner, Cell oppositeCorner) {
    const auto [top, bottom] = std::minmax(corner.row, oppositeCorner.row);
    const auto [left, right] = std::minmax(corner.column, oppositeCorner.column);
    m_rect = QRect(QPoint(left, top), QPoint(right, bottom)) &
             QRect({}, sizeOf(gridOf(*m_bench.document().maze())));
    m_floating.reset();
    emit changed();
}

void Selection::clear() {
    m_floating.reset();
    if (!std::exchange(m_rect, {}).isEmpty()) {
        emit changed();
    }
}

void Selection::moveTo(Cell corner) {
    lift();
    show(corner);
}

void Selection::change(const std::function<Sketch(const Sketch&)>& change) {
    lift();
    const Sketch changed = change(m_floating->block);
    const Grid& grid = m_floating->under.grid();
    if (changed.grid().width() > grid.width() || changed.grid().height() > grid.height()) {
        emit said(tr("Turned, the selection would not fit in the maze."));
        return;
    }
    m_floating->block = changed;
    show(corner());
    m_bench.document().commitEdit();
}

void Selection::erase() {
    lift();
    const Sketch rest = m_floating->under;
    m_bench.document().replace(m_bench.puzzle().toMaze(rest));
    clear();
}

void Selection::paste(const Sketch& block, Cell corner) {
    m_bench.document().commitEdit();
    Sketch under = m_bench.document().sketch();
    const QSize fitting = sizeOf(block.grid()).boundedTo(sizeOf(under.grid()));
    if (fitting != sizeOf(block.grid())) {
        emit said(tr("The pasted cells did not all fit. Undo, and resize the maze to get them all."));
    }

    m_floating = {std::move(under), block.part({}, fitting.width(), fitting.height())};
    makeRoomForPieces();
    show(corner);
    m_bench.document().commitEdit();
}

std::unique_ptr<QMimeData> Selection::copy() const {
    const int side = std::max(m_rect.width(), m_rect.height());
    const Sketch whole = m_bench.puzzle().about().isSquare ? block().part({}, side, side) : block();
    const Maze maze = m_bench.puzzle().toMaze(whole);
    auto data = std::make_unique<QMimeData>();
    data->setText(QString::fromStdString(writeMazes({&maze, 1})));
    data->setData(blockFormat,
                  QByteArray::number(m_rect.width()) + ' ' + QByteArray::number(m_rect.height()));
    return data;
}

bool Selection::holdsBlock(const QMimeData& clipboard) {
    return clipboard.hasFormat(blockFormat);
}

std::optional<Sketch> Selection::readBlock(const QMimeData& clipboard, const Puzzle& puzzle) {
    const ReadResult content = readMazes(clipboard.text().toStdString());
    if (content.mazes.size() != 1 || !puzzle.owns(content.mazes.front())) {
        return std::nullopt;
    }
    const Sketch whole = puzzle.toSketch(content.mazes.front());
    const QList<QByteArray> sides = clipboard.data(blockFormat).split(' ');
    const QSize given(sides.value(0).toInt(), sides.value(1).toInt());
    const QSize size = given.isEmpty() ? sizeOf(whole.grid()) : given.boundedTo(sizeOf(whole.grid()));
    return whole.part({}, size.width(), size.height());
}

void Selection::paint(Scene& scene) const {
    if (isEmpty()) {
        return;
    }
    const QRectF shown = QRectF(m_rect) & scene.visible().adjusted(-1, -1, 1, 1);
    scene.fill(shown, faded(scene.theme().link, 0.18));
    const double width = scene.atLeast(0, 2.5);
    QPainter& painter = scene.painter();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(scene.theme().panel, width), QPen(scene.theme().text, width, Qt::DashLine, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawRect(shown);
    }
    painter.setPen(Qt::NoPen);
}

Sketch Selection::block() const {
    return m_bench.document().sketch().part(corner(), m_rect.width(), m_rect.height());
}

void Selection::lift() {
    if (!m_floating) {
        m_floating = {m_bench.document().sketch(), block()};
        m_floating->under.erase(corner(), m_rect.width(), m_rect.height());
    }
}

void Selection::makeRoomForPieces() {
    const Puzzle& puzzle = m_bench.puzzle();
    auto& [under, block] = *m_floating;
    std::vector<int> free = puzzle.about().labels;
    for (const Sketch* sketch : {&under, &block}) {
        for (const Piece& piece : sketch->pieces()) {
            std::erase(free, piece.id);
        }
    }
    std::vector<Piece> pieces = block.pieces();
    std::map<int, int> relabelled;
    for (const Piece& piece : pieces) {
        const auto isTwin = [&piece](const Piece& other) {
            return other.id == piece.id && other.layer == piece.layer;
        };
        if (puzzle.isPlentiful(piece) || relabelled.contains(piece.id)) {
            continue;
        }
        const auto twin = std::ranges::find_if(under.pieces(), isTwin);
        if (twin != under.pieces().end() && relabelled.size() < free.size()) {
            const int label = free[relabelled.size()];
            relabelled[piece.id] = label;
        } else if (twin != under.pieces().end()) {
            under.remove(*twin);
        }
    }
    for (Piece& piece : pieces) {
        piece.id = relabelled.contains(piece.id) ? relabelled[piece.id] : piece.id;
    }
    block = {block.grid(), std::move(pieces)};
}

void Selection::show(Cell corner) {
    const auto& [under, block] = *m_floating;
    const QSize size = sizeOf(block.grid());
    const Cell place{std::clamp(corner.row, 0, under.grid().height() - size.height()),
                     std::clamp(corner.column, 0, under.grid().width() - size.width())};
    Sketch shown = under;
    shown.overlay(block, place);
    m_rect = QRect(QPoint(place.column, place.row), size);
    const QScopedValueRollback showing(m_isOwnEdit, true);
    m_bench.document().showEdit(shown);
    emit changed();
}

} // namespace boomoo::app
