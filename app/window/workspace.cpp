#include "window/workspace.h"

#include "kit/controls.h"
#include "kit/keys.h"
#include "modes/draw/draw_stage.h"
#include "window/maze_list.h"
#include "window/timeline.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace boomoo::app {
namespace {

constexpr int listWidth = 184;
constexpr int panelWidth = 304;

QFrame* makeFrame(const char* name, QLayout* layout) {
    auto* frame = new QFrame;
    frame->setObjectName(name);
    frame->setLayout(layout);
    return frame;
}

bool isGameUnderWay(Stage& stage) {
    return stage.history() != nullptr && stage.history()->count() > 0;
}

} // namespace

Workspace::Workspace(const Workbench& bench)
    : m_bench(bench),
      m_canvas(new Canvas(bench)),
      m_timeline(new Timeline(bench)),
      m_bottom(makeFrame("underMaze", makeColumn({m_timeline}))),
      m_panel(new QScrollArea) {
    QLabel* heading = makeLabel(tr("Mazes in this file"), "heading");
    heading->setIndent(7);
    auto* buttons = new QWidget;
    buttons->setLayout(makeRow({}, 0));
    const Actions& actions = bench.actions;
    for (QAction* action : {actions.addMaze, actions.duplicateMaze, actions.moveMazeUp, actions.moveMazeDown,
                            actions.deleteMaze}) {
        buttons->layout()->addWidget(makeToolButton(action));
    }
    QFrame* list = makeFrame("mazeColumn", makeColumn({heading, new MazeList(bench), buttons}, 8));
    list->layout()->setContentsMargins(8, 18, 6, 6);
    list->setFixedWidth(listWidth);

    m_bottom->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_panel->setObjectName("panel");
    m_panel->setFixedWidth(panelWidth);
    m_panel->setWidgetResizable(true);
    m_panel->setFocusPolicy(Qt::NoFocus);
    m_panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QBoxLayout* middle = makeColumn({m_canvas, m_bottom}, 0);
    middle->setStretch(0, 1);
    QBoxLayout* row = makeRow({list, m_panel}, 0);
    row->insertLayout(1, middle, 1);
    setLayout(row);

    // No news of the new maze may reach a stage that was made for the old one.
    connect(&bench.document, &Document::aboutToChange, this, [this] {
        if (m_mode != Mode::Draw) {
            leaveStage();
        }
    });
    connect(&bench.document, &Document::aboutToLoad, this, [this] {
        leaveStage();
        m_stages.clear();
        m_games.clear();
    });
    connect(&bench.document, &Document::loaded, this, [this, &document = bench.document] {
        m_mode =
            document.isOpen() && !document.rules().isFinished(*document.maze()) ? Mode::Draw : Mode::Watch;
    });
    connect(&bench.document, &Document::selectionChanged, this, &Workspace::renewStages);
    connect(&bench.document, &Document::edited, this, &Workspace::renewStages);
}

Workspace::~Workspace() {
    leaveStage();
}

void Workspace::setMode(Mode mode) {
    if (mode != m_mode) {
        m_bench.document.commitDraft();
        leaveStage();
        m_mode = mode;
        enterStage();
        emit modeChanged();
    }
    m_canvas->setFocus();
}

bool Workspace::hasGame() const {
    const auto play = m_stages.find(Mode::Play);
    return !m_games.empty() || (play != m_stages.end() && isGameUnderWay(*play->second));
}

bool Workspace::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && stage() != nullptr &&
        stage()->wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Workspace::keyPressEvent(QKeyEvent* event) {
    const bool pressesButton = isEnter(*event) && qobject_cast<QAbstractButton*>(focusWidget()) != nullptr;
    if (stage() != nullptr && stage()->wantsKey(*event) && !pressesButton) {
        stage()->key(*event);
    } else {
        event->ignore();
    }
}

void Workspace::leaveStage() {
    if (m_stage == nullptr) {
        return;
    }
    if (m_panel->isAncestorOf(focusWidget()) || m_bottom->isAncestorOf(focusWidget())) {
        m_canvas->setFocus();
    }
    stage()->setActive(false);
    stage()->disconnect(this);
    if (QWidget* drawer = stage()->drawer()) {
        drawer->setParent(nullptr);
    }
    m_panel->takeWidget();
    m_stage = nullptr;
    m_canvas->setStage(nullptr);
    m_timeline->setTrack(nullptr);
    m_bench.playback.load(0);
}

void Workspace::enterStage() {
    if (m_bench.document.isOpen()) {
        std::unique_ptr<Stage>& slot = m_stages[m_mode];
        if (!slot) {
            slot = m_mode == Mode::Draw ? std::make_unique<DrawStage>(m_bench)
                                        : m_bench.puzzle().makeStage(m_mode, m_bench);
        }
        m_stage = slot.get();
        connect(stage(), &Stage::trackChanged, this, [this] { m_timeline->setTrack(stage()->track()); });
        connect(stage(), &Stage::busyChanged, this, &Workspace::stageChanged);
        m_canvas->setStage(stage());
        stage()->setActive(true);
        m_timeline->setVisible(stage()->drawer() == nullptr);
        if (QWidget* drawer = stage()->drawer()) {
            m_bottom->layout()->addWidget(drawer);
            drawer->show();
        }
        m_panel->setWidget(stage());
        stage()->show();
    }
    emit stageChanged();
}

void Workspace::renewStages() {
    const Document& document = m_bench.document;
    if (auto play = m_stages.extract(Mode::Play); play && isGameUnderWay(*play.mapped())) {
        m_games[m_stagesMaze] = std::move(play.mapped());
    }
    std::erase_if(m_games, [&document](const auto& game) {
        return std::ranges::count(document.mazes(), game.first) == 0;
    });
    // Draw follows the document by itself, and keeps its brush.
    std::erase_if(m_stages, [](const auto& slot) { return slot.first != Mode::Draw; });
    m_stagesMaze = document.maze();
    if (auto game = m_games.extract(m_stagesMaze)) {
        m_stages[Mode::Play] = std::move(game.mapped());
    }
    if (m_stage == nullptr) {
        enterStage();
    }
}

} // namespace boomoo::app
