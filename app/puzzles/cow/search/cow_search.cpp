#include "puzzles/cow/search/cow_search.h"

#include "kit/controls.h"
#include "model/words.h"
#include "modes/search/search_limits.h"

namespace boomoo::app {

CowSearch::CowSearch(const Workbench& bench)
    : CowStage(bench, 108),
      m_headline(new Headline(tr("Depth-first search"))),
      m_packed(new PackedState(maze()->grid, bench.theme)),
      m_previousWin(makeAction(this, {"previousWin", tr("&Previous win"), "back", {Qt::Key_P}},
                               [this] { goToWin(m_track->winsAt(step() - 1) - 1); })),
      m_nextWin(makeAction(this, {"nextWin", tr("&Next win"), "forward", {Qt::Key_N}},
                           [this] { goToWin(m_track->winsAt(step())); })) {
    column().addWidget(m_headline);
    column().addSpacing(4);
    column().addLayout(makeRow({liveBoard(), caption()}, 12));
    addHeading(column(), tr("The state as one number"));
    column().addWidget(m_packed);
    column().addLayout(makeRow({makeLabel(tr("Boards found"), "heading"), nullptr,
                                makeToolButton(m_previousWin), makeToolButton(m_nextWin)},
                               0));
    column().addWidget(gallery(), 1);
    m_packed->setState(*maze()->cow, {});
    connect(m_headline, &Headline::stopClicked, this, &CowSearch::stop);
    connect(m_headline, &Headline::retryClicked, this, &CowSearch::run);
    connect(gallery(), &PaintedList::rowPicked, this, &CowSearch::goToWin);
    run();
}

void CowSearch::run() {
    gallery()->setCount(0);
    m_track.reset();
    play(nullptr);
    m_previousWin->setEnabled(false);
    m_nextWin->setEnabled(false);
    m_headline->set(tr("Searching…"), {});
    m_headline->setCanRetry(false);
    m_searching.start([maze = maze(), limits = searchLimits()](
                          const Job::Worker& worker) { return recordSearch(*maze, worker.obeying(limits)); },
                      [this](const std::shared_ptr<const DepthFirstRecord>& search) {
                          m_track = std::make_shared<DepthFirstTrack>(search);
                          m_headline->setBusy(false);
                          m_headline->setCanRetry(search->limit() == Reason::Stopped);
                          play(m_track);
                          emit busyChanged();
                      });
    m_headline->setBusy(!m_searching.settle());
    emit busyChanged();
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
    const DepthFirstRecord& search = m_track->search();
    const DepthFirstRecord::Moment& moment = m_track->momentAt(step());
    const int wins = m_track->winsAt(step());
    const QString count = tr("%Ln board(s)", nullptr, wins);
    if (search.limit() == Reason::None) {
        m_headline->set(count, tr("%Ln state(s) seen · depth %1", nullptr, moment.states)
                                   .arg(Words::number(std::ssize(moment.stack) - 1)));
    } else {
        m_headline->set(count, whyCutShort(search.limit()), Tone::Warning);
    }
    m_packed->setState(moment.stack.back(), moment.board);
    m_previousWin->setEnabled(m_track->winsAt(step() - 1) > 0);
    m_nextWin->setEnabled(wins < std::ssize(search.wins()));
    if (wins != gallery()->count()) {
        gallery()->setEntries(wins, [&search](int row) -> Gallery::Entry {
            return {search.wins()[row].board, Words::number(row + 1)};
        });
        gallery()->setChosenRow(wins - 1);
    }
}

void CowSearch::goToWin(int win) {
    bench().playback.seek(m_track->search().wins()[win].events);
}

} // namespace boomoo::app
