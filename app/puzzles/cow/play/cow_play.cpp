#include "puzzles/cow/play/cow_play.h"

#include "kit/keys.h"
#include "model/settings.h"
#include "model/words.h"
#include "render/marks.h"

#include <boomoo/experimental/cow_position.h>

namespace boomoo::app {

CowPlay::CowPlay(const Workbench& bench)
    : CowStage(bench, 2),
      m_game(bench.document().game<CowGame>(std::array{*maze()->cow})),
      m_board(boardsAlong(*maze(), walk()).back()),
      m_headline(new Headline(tr("Your game"))),
      m_galleryHeading(makeLabel({}, "heading")),
      m_controls(new PlayControls(*this, *m_game, bench.playback)) {
    column().addWidget(m_headline);
    column().addSpacing(4);
    column().addWidget(m_controls);
    column().addWidget(makeParagraph(tr("On the tinted cells she writes nothing."), "muted"));
    tellUnderBoard();
    column().addSpacing(6);
    column().addWidget(m_galleryHeading);
    column().addWidget(gallery(), 1);

    connect(m_game.get(), &Game::changed, this, &CowPlay::onMoved);
    connect(m_headline, &Headline::stopClicked, this, &CowPlay::stop);
    connect(m_controls, &PlayControls::finishWanted, this,
            [this] { help([this](Path rest) { m_game->advanceWithHelp({std::move(rest)}); }); });
    connect(m_controls, &PlayControls::hintWanted, this, [this] {
        help([this](const Path& rest) {
            m_hint = rest[1];
            emit said(
                tr("Go this way: she can win in %Ln step(s).", nullptr, static_cast<int>(rest.size()) - 1));
        });
    });
    play(trackOfGame(), m_game->steps());
    countWins();
}

void CowPlay::paint(Scene& scene) const {
    paintFreeRange(scene);
    CowStage::paint(scene);
    if (m_hint) {
        paintArrow(scene, walk().back(), *m_hint, scene.theme().link);
    }
}

bool CowPlay::pointer(const Pointer& event) {
    if (event.kind == Pointer::Kind::Click && maze()->grid.contains(event.cell())) {
        walkTo(event.cell());
    }
    return CowStage::pointer(event);
}

bool CowPlay::wantsKey(const QKeyEvent& event) const {
    return isPlain(event) && directionOf(event);
}

void CowPlay::key(QKeyEvent& event) {
    walkTo(walk().back() + *directionOf(event));
}

void CowPlay::stop() {
    m_counting.interrupt();
    m_helping.interrupt();
}

void CowPlay::timeChanged() {
    CowStage::timeChanged();
    if (m_game->steps() == 0) {
        caption()->setText(tr("Walk her with the arrow keys, or click a cell."));
    }
}

void CowPlay::answerChanged() {
    m_answer = cowAnswer(bench().answers.selected());
    refresh();
}

void CowPlay::walkTo(Cell cell) {
    if (m_board.wins()) {
        emit said(tr("She has won, so she stops. Undo, or restart to find another board."));
    } else if (!maze()->grid.isFloor(cell)) {
        emit said(tr("She cannot walk into a wall."));
    } else if (Path path = freeWalk(*maze(), m_board, walk().back(), cell); path.empty()) {
        emit said(tr(
            "She cannot get there without writing on the way. Click a tinted cell, or a paper beside one."));
    } else if (path.size() > 1) {
        m_game->advance({std::move(path)});
    }
}

std::shared_ptr<const WalkTrack> CowPlay::trackOfGame() const {
    auto track = std::make_shared<WalkTrack>(maze(), walk());
    track->showAsGame();
    return track;
}

void CowPlay::onMoved(int stepsBefore) {
    m_helping.cancel();
    m_hint.reset();
    const auto track = trackOfGame();
    play(track);
    m_controls->catchUp(stepsBefore);
    emit said({});
    emit cellWanted(walk().back());
    if (std::exchange(m_board, track->lastBoard()) != m_board) {
        if (m_board.wins()) {
            noteWin();
        }
        countWins();
    }
    refresh();
}

void CowPlay::countWins() {
    m_reachable.reset();
    const auto work = [maze = maze(), board = m_board,
                       limits = settings::limits()](const Job::Worker& worker) {
        return winsFrom(*maze, board, worker.withStop(limits));
    };
    m_counting.start(work, [this](CowSolution rest) {
        if (rest.status == CowSolution::Status::Exact) {
            m_reachable = std::move(rest.wins);
        }
        refresh();
    });
}

void CowPlay::noteWin() {
    auto find = std::ranges::find(m_game->found, m_board, &CowGame::Find::board);
    if (find == m_game->found.end()) {
        find = m_game->found.insert(find, {m_board, false});
    }
    find->isOwn = find->isOwn || !m_game->wasHelped();
    gallery()->setCount(static_cast<int>(m_game->found.size()));
    gallery()->setChosenRow(static_cast<int>(find - m_game->found.begin()));
}

QString CowPlay::winRemark() const {
    if (m_game->wasHelped()) {
        return tr("BooMoo finished this walk for you. Restart to try it yourself.");
    }
    const bool hasAll = m_answer && std::ranges::count(m_game->found, true, &CowGame::Find::isOwn) ==
                                        std::ssize(m_answer->solution.wins);
    return hasAll ? tr("You have found every board!") : tr("Restart to look for another board.");
}

void CowPlay::help(const std::function<void(Path)>& use) {
    std::vector<Board> targets = *m_reachable;
    const auto isFound = [this](Board board) {
        return std::ranges::count(m_game->found, board, &CowGame::Find::board) > 0;
    };
    if (!std::ranges::all_of(targets, isFound)) {
        std::erase_if(targets, isFound);
    }
    const auto work = [maze = maze(), walked = walk(), targets,
                       limits = settings::limits()](const Job::Worker& worker) {
        return nearestWalk(*maze, walked, targets, worker.withStop(limits));
    };
    m_helping.start(work, [this, use](const Walks& nearest) {
        if (nearest.paths.front().empty()) {
            emit said(Words::of(nearest.fact));
        } else if (isActive()) {
            use(nearest.paths.front());
        }
        refresh();
    });
    refresh();
}

void CowPlay::refresh() {
    const auto wins = m_answer ? std::ssize(m_answer->solution.wins) : 0;
    const bool isHidden = bench().answers.isSelectedHidden();
    const QString steps = Words::steps(m_game->steps());
    if (m_board.wins()) {
        m_headline->set(tr("MOO in %Ln step(s)", nullptr, m_game->steps()), winRemark(),
                        m_game->wasHelped() ? Tone::Plain : Tone::Good);
    } else if (isHidden) {
        m_headline->set(steps, tr("The answer is hidden, so there are no hints."));
    } else if (!m_reachable) {
        m_headline->set(steps, m_counting.isRunning() ? tr("Looking ahead…")
                                                      : tr("It is not known whether she can still win."));
    } else if (m_reachable->empty()) {
        m_headline->set(steps, tr("She can no longer win."), Tone::Bad);
    } else {
        m_headline->set(
            steps,
            tr("She can still reach %Ln winning board(s).", nullptr, static_cast<int>(m_reachable->size())),
            Tone::Good);
    }
    m_headline->setBusy(isBusy());
    m_controls->setCanHelp(!isHidden && !m_board.wins() && m_reachable && !m_reachable->empty());
    const QString own = Words::number(std::ranges::count(m_game->found, true, &CowGame::Find::isOwn));
    m_galleryHeading->setText(
        (m_answer ? tr("Found: %1 of %2").arg(own, Words::number(wins)) : tr("Found: %1").arg(own))
            .toUpper());
    gallery()->setEntries(static_cast<int>(m_game->found.size()), [this](int row) -> Gallery::Entry {
        const auto [board, isOwn] = m_game->found[row];
        return {board, isOwn ? tr("Found") : tr("Shown"), isOwn ? Tone::Good : Tone::Plain};
    });
    emit busyChanged();
    emit pictureChanged();
}

} // namespace boomoo::app
