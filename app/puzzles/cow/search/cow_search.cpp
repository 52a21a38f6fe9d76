#include "puzzles/cow/search/cow_search.h"

#include "kit/expander.h"
#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/cow/board_art.h"

#include <algorithm>

namespace boomoo::app {

/// The lines are in the order of `VisitLine`. They follow `solver/cow/depth_first_search.cpp`, which keeps
/// its own stack in place of calls.
std::vector<CodePane::Line> CowSearch::pseudocode() {
    return {{tr("visit(cell, board):"), "visit"},
            {tr("  if board reads MOO:"), "testwin"},
            {tr("    wins.add(board); return"), "win"},
            {tr("  for each floor cell n beside cell:"), "loop"},
            {tr("    b ← board after stepping on n"), "write"},
            {tr("    if (n, b) is in seen: skip"), "seen"},
            {tr("    seen.add((n, b))"), "mark"},
            {tr("    visit(n, b)"), "call"},
            {tr("  return"), "return"},
            {tr("seen.add(start); visit(start)"), "begin"},
            {tr("print wins.size()"), "print"}};
}

CowSearch::CowSearch(const Workbench& bench)
    : CowStage(bench, 3),
      m_headline(new Headline(tr("Depth-first search"))),
      m_code(new CodePane(*this, bench)),
      m_stride(new StrideSwitch(*this, tr("By board"))),
      m_stack(new QueueView("stack", bench.theme)),
      m_packed(new PackedState(maze()->grid, bench.theme)),
      m_graph(new GraphControl(*this, maze(), settings::statesInSearch, onFailure())),
      m_previousWin(makeAction(this, {"previousWin", tr("&Previous win"), "back", {Qt::Key_P}},
                               [this] { goToWin(m_track->clock().winsAt(step() - 1) - 1); })),
      m_nextWin(makeAction(this, {"nextWin", tr("&Next win"), "forward", {Qt::Key_N}},
                           [this] { goToWin(m_track->clock().winsAt(step())); })) {
    layOut();
    connect(m_code, &CodePane::changed, this,
            [this] { column().setStretchFactor(m_code, m_code->showsProgram() ? 4 : 0); });
    m_code->setCode("cow-depth-first", pseudocode());
    m_stack->setTall(true);
    m_packed->setState(*maze()->cow, {});
    m_previousWin->setEnabled(false);
    m_nextWin->setEnabled(false);

    connect(m_headline, &Headline::stopClicked, this, &CowSearch::stop);
    connect(m_headline, &Headline::retryClicked, this, &CowSearch::run);
    connect(gallery(), &PaintedList::rowPicked, this, &CowSearch::goToWin);
    connect(m_graph, &GraphControl::changed, this, [this] { setDiagram(m_graph->diagram()); });
    connect(m_stride, &StrideSwitch::chosen, this, [this] {
        if (m_track) {
            const DepthFirstRecord::Counts counts = m_track->momentAt(step());
            makeTrack();
            play(m_track, m_track->clock().stepOf(counts));
        }
    });
    m_graph->setAllowed(true);
    run();
}

void CowSearch::layOut() {
    column().addWidget(m_headline);
    column().addWidget(caption());
    column().addWidget(m_code);
    column().addWidget(m_stride);
    column().addWidget(m_stack);
    QAction* bits = makeToggle(this, {"showBits", tr("The state as bi&ts")});
    remember(bits, settings::showBits,
             bench().model.page() ? std::optional(view().variant == withBits) : std::nullopt);
    column().addWidget(makeExpander(bits, makeGroup(makeColumn({m_packed}))));
    column().addLayout(makeRow({makeLabel(tr("Wins"), "heading"), makeToolButton(m_previousWin),
                                makeToolButton(m_nextWin), nullptr, makeCheckBox(m_graph->action())},
                               4));
    column().addWidget(gallery(), 1);
}

void CowSearch::diagramPointer(const Pointer& event) {
    if (const std::optional<Board> board = m_graph->pointAt(event, time()); board && m_track) {
        const std::vector<DepthFirstRecord::Find>& boards = m_search->boards();
        if (const auto found = std::ranges::find(boards, *board, &DepthFirstRecord::Find::board);
            found != boards.end()) {
            bench().playback.seek(m_track->clock().stepOf(*found));
        } else if (*board == Board()) {
            bench().playback.seek(0);
        } else {
            emit said(tr("The search has not come as far as that board."));
        }
    }
}

void CowSearch::run() {
    m_limit = Reason::None;
    m_headline->set(tr("Searching…"), {});
    m_headline->setCanRetry(false);
    const auto work = [this, maze = maze(), limits = searchLimits()](const Job::Worker& worker) {
        std::shared_ptr<const DepthFirstRecord> search;
        for (const std::uint64_t mostWork : partsOfWork) {
            search = recordSearch(*maze, worker.withStop(limits), mostWork);
            if (!search->isPart()) {
                break;
            }
            worker.post([this, search] { take(search); });
        }
        return search;
    };
    m_searching.start(work, [this](const std::shared_ptr<const DepthFirstRecord>& search) {
        m_headline->setBusy(false);
        m_headline->setCanRetry(search->limit() == Reason::Stopped);
        take(search);
        emit busyChanged();
    });
    m_headline->setBusy(true);
    timeChanged();
    emit busyChanged();
}

void CowSearch::take(std::shared_ptr<const DepthFirstRecord> search) {
    m_limit = search->limit();
    if (m_search && search->eventCount() < m_search->eventCount()) {
        // The search began again, or was stopped before it had caught up.
        search = m_search;
    }
    gallery()->setCount(0); // Its entries are the old record's.
    m_search = std::move(search);
    m_stride->suggest(DepthFirstTrack::strideFor(*m_search));
    makeTrack();
    extendWalk(m_track);
    timeChanged();
}

void CowSearch::makeTrack() {
    m_track = std::make_shared<DepthFirstTrack>(m_search, m_stride->stride(), m_limit);
    m_graph->setTrack(m_track);
}

void CowSearch::workFailed() {
    m_headline->set(tr("No search"), {});
    m_headline->setBusy(false);
    m_headline->setCanRetry(true);
}

void CowSearch::timeChanged() {
    CowStage::timeChanged();
    if (!m_track) {
        return;
    }
    const DepthFirstClock& clock = m_track->clock();
    const DepthFirstRecord::Moment& moment = m_track->momentAt(step());
    const int wins = clock.winsAt(step());
    const QString count = tr("%Ln winning board(s)", nullptr, wins);
    if (m_limit == Reason::None) {
        m_headline->set(count, tr("%Ln state(s) seen", nullptr, moment.states));
    } else {
        m_headline->set(count, whyCutShort(m_limit), Tone::Warning);
    }
    m_packed->setState(moment.stack.back(), moment.board);
    m_code->light(clock.isResult(step()) && m_limit != Reason::None
                      ? -1
                      : static_cast<int>(clock.placeAt(step()).line));
    showStack();
    m_previousWin->setEnabled(clock.winsAt(step() - 1) > 0);
    m_nextWin->setEnabled(wins < std::ssize(m_search->wins()));
    if (wins != gallery()->count()) {
        gallery()->setEntries(wins, [this](int row) -> Gallery::Entry {
            return {m_search->wins()[row].board, Words::number(row + 1)};
        });
        gallery()->setChosenRow(wins - 1);
    }
}

void CowSearch::showStack() {
    const std::vector<Board> boards = m_track->wayAt(step());
    const DepthFirstRecord::Moment& moment = m_track->momentAt(step());
    std::vector<QueueView::Entry> entries;
    for (auto place = std::ssize(moment.stack) - 1; place >= 0 && entries.size() < QueueView::mostEntries;
         --place) {
        const Board board = boards[std::ranges::upper_bound(moment.writes, place) - moment.writes.begin()];
        const auto icon = [board, &theme = bench().theme](QPainter& painter, const QRectF& rect) {
            painter.save();
            painter.translate(rect.center());
            painter.scale(rect.width(), rect.height());
            drawBoardCard(painter, board, theme, QPen(theme.line, 0.03));
            painter.restore();
        };
        entries.push_back(
            {QStringLiteral("(%1, %2)").arg(moment.stack[place].row).arg(moment.stack[place].column),
             {},
             icon});
    }
    m_stack->set(tr("Stack, top first: %1 deep").arg(Words::number(std::ssize(moment.stack))),
                 std::move(entries));
}

void CowSearch::goToWin(int win) {
    bench().playback.seek(m_track->clock().stepOfWin(win));
}

} // namespace boomoo::app
