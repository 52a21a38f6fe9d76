#include "puzzles/ghosts/play/ghost_play.h"

#include "kit/keys.h"
#include "model/settings.h"
#include "model/words.h"
#include "puzzles/ghosts/ghost_art.h"
#include "render/marks.h"

namespace boomoo::app {
namespace {

using Status = GhostSolution::Status;

bool touch(Cell a, Cell b) {
    return std::ranges::count(directions, a - b) > 0;
}

GhostMaze startingAt(GhostMaze maze, std::span<const Cell> cells) {
    for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
        maze.ghosts[ghost].start = cells[ghost];
    }
    return maze;
}

std::vector<Cell> cellsAt(const Plan& plan, int step) {
    std::vector<Cell> cells(plan.paths.size());
    std::ranges::transform(plan.paths, cells.begin(), [step](const Path& path) { return path[step]; });
    return cells;
}

/// What is left of a shortest plan is a shortest plan, so a player who keeps to one needs no new solve.
std::optional<GhostSolution> restOf(GhostSolution solution, std::span<const Cell> cells) {
    for (int step = 0; solution.plan && step <= solution.plan->steps(); ++step) {
        if (std::ranges::equal(cellsAt(*solution.plan, step), cells)) {
            for (Path& path : solution.plan->paths) {
                path.erase(path.begin(), path.begin() + step);
            }
            solution.lowerBound = std::max(solution.lowerBound - step, 0);
            return solution;
        }
    }
    return std::nullopt;
}

std::vector<Cell> startsOf(const GhostMaze& maze) {
    std::vector<Cell> cells(maze.ghosts.size());
    std::ranges::transform(maze.ghosts, cells.begin(), [](const Ghost& ghost) { return *ghost.start; });
    return cells;
}

} // namespace

GhostPlay::GhostPlay(const Workbench& bench)
    : Stage(bench),
      m_maze(ghostMaze(bench.document().maze())),
      m_game(bench.document().game<Game>(startsOf(*m_maze))),
      m_aims(m_game->positions()),
      m_headline(new Headline(tr("Your game"))),
      m_list(new GhostList(*m_maze, bench.theme)),
      m_controls(new PlayControls(*this, *m_game, bench.playback)),
      m_takeStep(makeAction(this, {"takeStep", tr("&Take the step"), {}, {Qt::Key_Return, Qt::Key_Enter}},
                            [this] { takeStep(); })),
      m_table(new PlanTableControl(*this, bench, settings::statesInPlay, onFailure())) {
    column().addWidget(m_headline);
    addHeading(column(), tr("The next step"));
    column().addWidget(m_list, 100);
    column().addWidget(makeButton(m_takeStep, "primary"));
    column().addWidget(m_controls);
    column().addWidget(
        makeParagraph(tr("Choose a ghost by its letter or a click, and its move by an arrow key or a click "
                         "beside it. Enter moves them all at once."),
                      "muted"));
    column().addStretch(1);
    column().addWidget(m_table);

    m_list->setChosenRow(0);
    m_track = std::make_shared<PlanTrack>(m_maze, Plan{m_game->paths()});
    setTrack(m_track, m_game->steps());

    connect(m_table, &PlanTableControl::tableChanged, this, [this] { setDiagram(m_table->table()); });
    connect(m_game.get(), &Game::changed, this, &GhostPlay::onMoved);
    connect(m_list, &PaintedList::rowPicked, this, &GhostPlay::choose);
    connect(m_headline, &Headline::stopClicked, bench.actions.stop, &QAction::trigger);
    connect(m_controls, &PlayControls::finishWanted, this,
            [this] { m_game->advanceWithHelp(m_remaining->plan->paths); });
    connect(m_controls, &PlayControls::hintWanted, this, [this] {
        m_aims = cellsAt(*m_remaining->plan, 1);
        choose(m_list->chosenRow());
    });
    refresh();
}

void GhostPlay::paint(Scene& scene) const {
    const bool isNow = time() == m_game->steps() && !isWon() && !m_table->choice()->probe;
    const std::vector<Cell> cells = m_game->positions();
    if (isNow) {
        const Cell chosen = cells[m_list->chosenRow()];
        if (scene.camera().pieceSize() > 1) {
            paintSpotlight(scene, centreOf(chosen), scene.theme().text);
        } else {
            scene.frame(chosen, scene.theme().text);
        }
    }
    for (const PlanFault& fault : m_faults) {
        paintClash(scene, fault.cells.front(), fault.cells.back());
    }
    Stage::paint(scene);
    for (std::size_t ghost = 0; ghost < cells.size() && isNow; ++ghost) {
        if (m_aims[ghost] != cells[ghost]) {
            paintArrow(scene, cells[ghost], m_aims[ghost],
                       inkColour(m_maze->ghosts[ghost].letter, scene.theme()));
        }
    }
}

bool GhostPlay::pointer(const Pointer& event) {
    const std::vector<Cell> cells = m_game->positions();
    const int chosen = m_list->chosenRow();
    const int there = event.pieceAmong(m_track->positionsAt(m_game->steps()));
    if (event.kind == Pointer::Kind::Press && there >= 0) {
        if (there == chosen) {
            aim(chosen, cells[chosen]);
        } else {
            choose(there);
        }
        m_table->dragGhost(event, time());
        return true; // A drag from a ghost can aim it at a cell that another is to leave.
    }
    m_table->dragGhost(event, time());
    if (event.kind == Pointer::Kind::Release) {
        m_table->release();
    }
    if (event.kind == Pointer::Kind::Release && touch(cells[chosen], event.cell())) {
        aim(chosen, event.cell());
    } else if (event.kind == Pointer::Kind::Click) {
        const auto isBeside = [&event](Cell cell) { return touch(cell, event.cell()); };
        if (const auto near = std::ranges::find_if(cells, isBeside); near != cells.end()) {
            aim(isBeside(cells[chosen]) ? chosen : static_cast<int>(near - cells.begin()), event.cell());
        } else {
            emit said(tr("A ghost moves one cell a step: click beside one."));
        }
    }
    return false;
}

void GhostPlay::diagramPointer(const Pointer& event) {
    const std::vector<Cell> cells = m_game->positions();
    const std::optional<Pose> aims = m_table->table()->poseIn(event.cell(), m_aims, time());
    if (event.kind != Pointer::Kind::Click || !aims || isWon()) {
        m_table->pointAt(event, time());
    } else if (std::ranges::equal(cells, *aims,
                                  [](Cell from, Cell to) { return from == to || touch(from, to); })) {
        m_aims = *aims;
        choose(m_list->chosenRow());
    } else {
        emit said(tr("That state is more than one step away."));
    }
}

bool GhostPlay::wantsKey(const QKeyEvent& event) const {
    return isPlain(event) && (directionOf(event) || (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z));
}

void GhostPlay::key(QKeyEvent& event) {
    if (const std::optional<Cell> way = directionOf(event)) {
        const int ghost = m_list->chosenRow();
        const Cell here = m_game->paths()[ghost].back();
        aim(ghost,
            m_aims[ghost] + *way == here ? here : here + *way); // The opposite arrow takes a move back.
    } else if (const auto named =
                   std::ranges::find(m_maze->ghosts, 'a' + event.key() - Qt::Key_A, &Ghost::letter);
               named != m_maze->ghosts.end()) {
        choose(static_cast<int>(named - m_maze->ghosts.begin()));
    }
}

std::optional<QPointF> GhostPlay::leader() const {
    return m_track->trail(m_list->chosenRow()).positionAt(time());
}

void GhostPlay::answerChanged() {
    const auto answer =
        bench().answers.isSolvingSelected() ? nullptr : ghostAnswer(bench().answers.selected());
    if (answer != m_answer) {
        m_answer = answer;
        m_remaining.reset();
        lookAhead();
    }
    refresh();
}

void GhostPlay::choose(int ghost) {
    m_list->setChosenRow(ghost);
    m_faults.clear();
    if (step() != m_game->steps()) {
        bench().playback.seek(m_game->steps());
    }
    emit cellWanted(m_game->paths()[ghost].back());
    emit laneWanted(ghost);
    emit said({});
    refresh();
}

void GhostPlay::aim(int ghost, Cell cell) {
    if (isWon()) {
        return;
    }
    const bool isFloor = m_maze->grid.isFloor(cell);
    m_aims[ghost] = isFloor ? cell : m_aims[ghost];
    choose(ghost);
    if (!isFloor) {
        const Fact fact{Fact::Id::PlanIntoWall, {}, {cell}, {m_maze->ghosts[ghost].letter}};
        refuse(
            {{.kind = PlanFault::Kind::Wall, .cells = {m_game->paths()[ghost].back(), cell}, .fact = fact}});
    }
}

void GhostPlay::takeStep() {
    Plan step;
    for (std::size_t ghost = 0; ghost < m_aims.size(); ++ghost) {
        step.paths.push_back({m_game->paths()[ghost].back(), m_aims[ghost]});
    }
    std::vector<PlanFault> faults = checkPlan(startingAt(*m_maze, m_game->positions()), step);
    std::erase_if(faults, [](const PlanFault& fault) { return fault.kind == PlanFault::Kind::Unfinished; });
    if (faults.empty()) {
        m_game->advance(std::move(step.paths));
    } else {
        refuse(std::move(faults));
    }
}

void GhostPlay::refuse(std::vector<PlanFault> faults) {
    m_faults = std::move(faults);
    emit cellWanted(m_faults.front().cells.back());
    emit said(tr("Not allowed. %1").arg(Words::of(m_faults.front().fact)));
    emit pictureChanged();
}

void GhostPlay::onMoved(int stepsBefore) {
    m_aims = m_game->positions();
    m_faults.clear();
    m_track = std::make_shared<PlanTrack>(m_maze, Plan{m_game->paths()});
    setTrack(m_track);
    m_controls->catchUp(stepsBefore);
    lookAhead();
    emit said({});
    refresh();
}

void GhostPlay::lookAhead() {
    m_lookingAhead.cancel();
    const std::vector<Cell> cells = m_game->positions();
    m_remaining = m_remaining ? restOf(std::move(*m_remaining), cells) : std::nullopt;
    if (!m_remaining && m_answer) {
        // Every step can be taken back, so no move makes a maze possible or impossible.
        const bool holds = m_answer->solution.status == Status::Impossible || m_game->steps() == 0;
        m_remaining = holds ? m_answer->solution : restOf(m_answer->solution, cells);
    }
    if (!m_remaining && m_answer) {
        m_lookingAhead.start([maze = startingAt(*m_maze, cells), limits = settings::limits()](
                                 const Job::Worker& worker) { return solve(maze, worker.withStop(limits)); },
                             [this](GhostSolution rest) {
                                 m_remaining = std::move(rest);
                                 refresh();
                             });
    }
}

bool GhostPlay::isWon() const {
    return std::ranges::equal(m_game->positions(), m_maze->ghosts, {}, {},
                              [](const Ghost& ghost) { return *ghost.goal; });
}

void GhostPlay::refresh() {
    const std::array moves{tr("Moves up"), tr("Moves down"), tr("Moves left"), tr("Moves right"),
                           tr("Waits")};
    QStringList lines;
    for (std::size_t ghost = 0; ghost < m_aims.size(); ++ghost) {
        const auto way =
            std::ranges::find(directions, m_aims[ghost] - m_game->paths()[ghost].back()) - directions.begin();
        lines << (isWon() ? tr("Home") : moves[way]);
    }
    m_list->setLines(lines);
    m_table->setPlan({m_game->paths()}, m_aims);
    m_takeStep->setEnabled(!isWon());
    m_controls->setCanHelp(!isWon() && m_remaining && m_remaining->plan);
    m_headline->setBusy(!m_remaining && !isWon() &&
                        (m_lookingAhead.isRunning() || bench().answers.isSolvingSelected()));
    showStanding();
    emit busyChanged();
    emit pictureChanged();
}

void GhostPlay::showStanding() {
    const QString taken =
        isWon() ? tr("Home in %Ln step(s)", nullptr, m_game->steps()) : Words::steps(m_game->steps());
    if (isWon() && m_game->wasHelped()) {
        m_headline->set(taken, tr("BooMoo finished this game for you. Restart to try it yourself."));
    } else if (bench().answers.isSelectedHidden()) {
        m_headline->set(taken, tr("The answer is hidden, so there are no hints."));
    } else if (!m_remaining) {
        m_headline->set(taken, m_lookingAhead.isRunning() || bench().answers.isSolvingSelected()
                                   ? tr("Looking ahead…")
                                   : tr("The shortest plan is not known."));
    } else if (m_remaining->status == Status::Impossible) {
        m_headline->set(taken, tr("No moves can win this maze. %1").arg(Words::of(m_remaining->fact)),
                        Tone::Bad);
    } else if (m_remaining->status != Status::Optimal || m_answer->solution.status != Status::Optimal) {
        m_headline->set(taken, m_remaining->plan && !isWon()
                                   ? tr("You can finish in %Ln more step(s). The shortest plan is not known.",
                                        nullptr, m_remaining->plan->steps())
                                   : tr("The shortest plan is not known."));
    } else if (const int best = m_answer->solution.lowerBound,
               lost = m_game->steps() + m_remaining->lowerBound - best;
               lost > 0) {
        m_headline->set(taken,
                        tr("You have wasted %Ln step(s). The shortest plan has %1.", nullptr, lost)
                            .arg(Words::number(best)),
                        Tone::Warning);
    } else {
        m_headline->set(
            taken,
            isWon() ? tr("Perfect: no plan is shorter.")
                    : tr("You can still finish in %Ln step(s) in all, the fewest possible.", nullptr, best),
            Tone::Good);
    }
}

} // namespace boomoo::app
