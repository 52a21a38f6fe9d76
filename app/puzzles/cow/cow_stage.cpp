#include "puzzles/cow/cow_stage.h"

#include "kit/controls.h"

namespace boomoo::app {

CowStage::CowStage(const Workbench& bench, int captionLines)
    : Stage(bench),
      m_maze(cowMaze(bench.document().maze())),
      m_board(std::make_unique<LiveBoard>(bench.theme)),
      m_caption(makeLines(captionLines)),
      m_gallery(new Gallery(bench.theme)) {
    m_caption->setObjectName("caption");

    connect(m_board.get(), &SquareGrid::squarePointedAt, this, [this](int square) {
        m_litSquare = square;
        emit pictureChanged();
    });
}

void CowStage::tellUnderBoard(QWidget* below) {
    m_caption->setProperty("role", "story");
    m_caption->setAlignment(Qt::AlignCenter);
    QBoxLayout* column = makeColumn({m_caption}, 0);
    column->setContentsMargins(0, 4, 0, 0);
    if (below != nullptr) {
        column->addWidget(below, 1);
    }
    m_underBoard.reset(makeGroup(column));
}

void CowStage::paint(Scene& scene) const {
    Stage::paint(scene);
    if (m_litSquare >= 0) {
        for (const auto& [cell, paper] : m_maze->papers) {
            if (paper.square == m_litSquare && scene.visible().intersects(rectOf(cell))) {
                scene.frame(cell, scene.theme().text);
            }
        }
    }
}

bool CowStage::pointer(const Pointer& event) {
    const auto found = m_maze->papers.find(event.cell());
    const int square =
        event.kind == Pointer::Kind::Leave || found == m_maze->papers.end() ? -1 : found->second.square;
    if (std::exchange(m_litSquare, square) != square) {
        m_board->light(square);
        emit pictureChanged();
    }
    return false;
}

QString CowStage::describe(Cell cell) const {
    const auto found = m_maze->papers.find(cell);
    const bool isSpent =
        found != m_maze->papers.end() && m_board->board().at(found->second.square) != Letter::None;
    return isSpent ? tr("that square is filled") : QString();
}

std::optional<QPointF> CowStage::leader() const {
    return m_track ? std::optional(m_track->cowAt(time())) : std::nullopt;
}

void CowStage::timeChanged() {
    m_board->setBoard(m_track ? m_track->boardAt(time()).board : Board());
    if (m_track) {
        m_caption->setText(m_track->caption(step()));
    }
}

void CowStage::play(std::shared_ptr<const CowTrack> track, int step) {
    m_track = std::move(track);
    setTrack(m_track, step);
}

void CowStage::extendWalk(std::shared_ptr<const CowTrack> track) {
    m_track = std::move(track);
    extendTrack(m_track);
}

void CowStage::paintFreeRange(Scene& scene) const {
    m_range.tint(scene, m_board->board());
}

} // namespace boomoo::app
