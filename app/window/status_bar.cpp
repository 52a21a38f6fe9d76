#include "window/status_bar.h"

#include "kit/controls.h"
#include "model/words.h"

namespace boomoo::app {

StatusBar::StatusBar(const Workbench& bench, const Canvas& canvas)
    : m_bench(bench), m_canvas(canvas), m_text(new FittingLabel) {
    setSizeGripEnabled(false);
    m_text->setObjectName("status");
    m_text->setContentsMargins(10, 0, 0, 0);
    addPermanentWidget(m_text, 1);
    connect(&canvas, &Canvas::hoverChanged, this, &StatusBar::refresh);
    connect(&canvas, &Canvas::viewChanged, this, &StatusBar::refresh);
    bench.model.on(Change::Answer, this, [this] { refresh(); });
    connect(&bench.playback, &Playback::timeChanged, this, &StatusBar::refresh);
}

void StatusBar::refresh() {
    if (!m_bench.document().isOpen()) {
        m_text->setChoices({});
        return;
    }
    if (const MazePtr guest = m_canvas.stage() != nullptr ? m_canvas.stage()->guestMaze() : nullptr) {
        m_text->setChoices(
            {tr("%1  ·  This is the judge's maze, not the selected one").arg(Words::size(gridOf(*guest)))});
        return;
    }
    QStringList parts{Words::size(gridOf(*m_bench.document().maze()))};
    if (const AnswerPtr answer = m_bench.answers.selected();
        answer && !m_bench.answers.isSolvingSelected() && m_bench.document().mindsContestRules()) {
        if (!answer->scan.problems.empty() || m_bench.answers.fileProblem()) {
            parts << tr("Outside contest rules");
        } else if (!answer->scan.limit && !answer->isHidden) {
            parts << tr("Within contest rules");
        }
    }
    if (const std::optional<Cell> cell = m_canvas.hoveredCell()) {
        parts << tr("%1: %2").arg(Words::place(*cell), describe(*cell));
    }
    QStringList choices;
    for (; !parts.isEmpty(); parts.removeFirst()) {
        choices << parts.join(QStringLiteral("  ·  "));
    }
    m_text->setChoices(choices);
}

QString StatusBar::describe(Cell cell) {
    if (m_sketched != m_bench.document().maze()) {
        m_sketched = m_bench.document().maze();
        m_sketch = m_bench.document().sketch();
    }
    QStringList things;
    for (const Piece& piece : std::ranges::equal_range(m_sketch.pieces(), cell, {}, &Piece::cell)) {
        things << m_bench.puzzle().describe(piece);
    }
    if (things.isEmpty()) {
        things << (m_sketch.grid().isFloor(cell) ? tr("floor") : tr("wall"));
    }
    if (const Stage* stage = m_canvas.stage(); stage != nullptr && !stage->describe(cell).isEmpty()) {
        things << stage->describe(cell);
    }
    return things.join(tr("; "));
}

} // namespace boomoo::app
