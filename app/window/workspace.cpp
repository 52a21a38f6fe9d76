#include "window/workspace.h"

#include "kit/controls.h"
#include "kit/keys.h"
#include "modes/draw/draw_stage.h"
#include "modes/judge/judge_stage.h"
#include "window/caption_bar.h"
#include "window/key_pointer.h"
#include "window/lesson_bar.h"
#include "window/maze_list.h"
#include "window/panes.h"
#include "window/present_bar.h"
#include "window/timeline.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace boomoo::app {
namespace {

constexpr std::chrono::milliseconds busyDelay{40};

QFrame* makeFrame(const char* name, QLayout* layout) {
    auto* frame = new QFrame;
    frame->setObjectName(name);
    frame->setLayout(layout);
    return frame;
}

QWidget* makeListColumn(const Workbench& bench) {
    QLabel* heading = makeLabel({}, "heading");
    heading->setObjectName("mazeCount");
    heading->setIndent(7);
    bench.model.on(Change::List, heading, [heading, &bench] {
        const int count = bench.document().count();
        heading->setText((bench.document().origin().isLesson ? Workspace::tr("Pages")
                                                             : Workspace::tr("%Ln maze(s)", nullptr, count))
                             .toUpper());
    });
    QWidget* top = makeGroup(makeRow({heading, nullptr, makeToolButton(bench.actions.compactList)}, 0));
    QFrame* column = makeFrame("mazeColumn", makeColumn({top, new MazeList(bench)}, 4));
    column->layout()->setContentsMargins(6, 6, 4, 6);
    return column;
}

QKeyEvent asLatin(const QKeyEvent& event) {
    const QKeyCombination chord = latinKey(event);
    return {event.type(), chord.key(), chord.keyboardModifiers()};
}

/// Such a stage keeps its state, such as the brush, from maze to maze.
bool followsDocument(Mode mode) {
    return mode == Mode::Draw || mode == Mode::Judge;
}

std::unique_ptr<Stage> makeStage(Mode mode, const Workbench& bench) {
    switch (mode) {
    case Mode::Draw: return std::make_unique<DrawStage>(bench);
    case Mode::Judge: return std::make_unique<JudgeStage>(bench);
    default:
        return bench.puzzle().makeStage(isFinished(*bench.document().maze()) ? mode : Mode::Watch, bench);
    }
}

} // namespace

Workspace::Workspace(const Workbench& bench)
    : m_bench(bench),
      m_canvas(new Canvas(bench)),
      m_timeline(new Timeline(bench)),
      m_presentBar(new PresentBar(bench)),
      m_bottom(makeFrame("underMaze", makeColumn({m_timeline, m_presentBar}, 0))),
      m_panel(new QScrollArea),
      m_caption(new CaptionBar(bench)),
      m_panes(new Panes(
          bench.actions, makeListColumn(bench),
          makeFrame("picture", makeColumn({m_caption, new LessonBar(bench, *m_canvas), m_canvas}, 0)),
          m_bottom, m_panel)) {
    m_canvas->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_panel->setObjectName("panel");
    m_panel->setWidgetResizable(true);
    m_panel->setFocusPolicy(Qt::NoFocus);
    m_panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(makeRow({m_panes}));
    new KeyPointer(bench, *m_canvas);
    bench.model.on(Change::List, this, [this] { m_panes->follow(m_bench.document()); });
    connect(bench.actions.present, &QAction::toggled, this, &Workspace::refreshUnder);
    connect(bench.actions.textPane, &QAction::toggled, this, &Workspace::refreshUnder);
    whenTriggered(bench.actions.textPane, this, [&bench] { bench.actions.showTimeline->setChecked(true); });

    m_busyDelay.setSingleShot(true);
    connect(&m_busyDelay, &QTimer::timeout, this, [this] { setUpdatesEnabled(true); });
    connect(this, &Workspace::stageChanged, this, &Workspace::delayBusySigns);
    bench.model.on(Change::Answer, this, [this] { delayBusySigns(); });
    bench.model.on(Change::Mode, this, [this] { m_canvas->setFocus(); });
    bench.model.setStageHost(this);
}

// NOLINTNEXTLINE(bugprone-exception-escape): with no stage left, no path that can throw is taken.
Workspace::~Workspace() {
    m_bench.model.setStageHost(nullptr);
    leaveStage();
}

void Workspace::updateStage(Changes changes) {
    const auto isOutdated = [changes](Mode mode) {
        return changes.testFlag(followsDocument(mode) ? Change::Document : Change::View);
    };
    if (m_stage != nullptr && m_stageMode == modeToShow() && !isOutdated(m_stageMode)) {
        m_stage->follow(changes);
    } else {
        leaveStage();
    }
    std::erase_if(m_stages, [&](const auto& slot) { return isOutdated(slot.first); });
    if (m_stage == nullptr) {
        enterStage();
    }
}

/// Most work ends within a few milliseconds. The last picture stays up for that long, so that "Solving…" and
/// a maze without its routes do not flash by.
void Workspace::delayBusySigns() {
    const bool isBusy = m_bench.answers.isSolvingSelected() || (m_stage != nullptr && m_stage->isBusy());
    if (std::exchange(m_isBusy, isBusy) != isBusy) {
        setUpdatesEnabled(!isBusy);
        m_busyDelay.start(busyDelay);
    }
}

bool Workspace::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && stageWants(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Workspace::keyPressEvent(QKeyEvent* event) {
    const bool pressesButton = isEnter(*event) && qobject_cast<QAbstractButton*>(focusWidget()) != nullptr;
    if (stageWants(*event) && !pressesButton) {
        QKeyEvent latin = asLatin(*event);
        stage()->key(latin);
    } else {
        event->ignore();
    }
}

bool Workspace::stageWants(const QKeyEvent& event) const {
    return stage() != nullptr && stage()->wantsKey(asLatin(event));
}

Mode Workspace::modeToShow() const {
    const Mode mode = m_bench.model.mode();
    return mode == Mode::Search && m_bench.answers.isSelectedHidden() ? Mode::Watch : mode;
}

void Workspace::setDrawer(QWidget* drawer) {
    if (drawer != m_drawer && m_drawer != nullptr) {
        m_drawer->setParent(nullptr);
    }
    if (std::exchange(m_drawer, drawer) != drawer && drawer != nullptr) {
        m_bottom->layout()->addWidget(drawer);
    }
}

void Workspace::refreshUnder() {
    const bool presents = m_bench.actions.present->isChecked();
    QWidget* drawer = stage() != nullptr ? stage()->drawer() : nullptr;
    setDrawer(drawer);
    const bool showsDrawer = drawer != nullptr && !presents;
    const TrackPtr track = stage() != nullptr ? stage()->track() : nullptr;
    const bool showsTimeline = !showsDrawer && track && (track->steps() > 0 || !allowsEdits());
    m_timeline->setTrack(track);
    m_timeline->setVisible(showsTimeline);
    m_presentBar->setVisible(presents);
    if (drawer != nullptr) {
        drawer->setVisible(showsDrawer);
    }
    const bool showsText = showsDrawer && m_stageMode == Mode::Draw && m_bench.actions.textPane->isChecked();
    m_panes->setBare(presents);
    m_panes->setWantedRight(stage() != nullptr ? stage()->wantedWidth() : 0);
    m_panes->setUnder(showsDrawer || showsTimeline, showsText ? &settings::textPaneHeight
                                                    : showsTimeline && !m_timeline->isSlim()
                                                        ? &settings::timelineHeight
                                                        : nullptr);
}

void Workspace::leaveStage() {
    if (m_stage == nullptr) {
        return;
    }
    if (m_panel->isAncestorOf(focusWidget()) || m_bottom->isAncestorOf(focusWidget()) ||
        m_canvas->isAncestorOf(focusWidget())) {
        m_canvas->setFocus();
    }
    // The stage may be outdated already, so all that could ask it for a picture lets go of it first.
    Stage& old = *std::exchange(m_stage, nullptr);
    old.disconnect(this);
    m_caption->setStage(nullptr);
    m_canvas->setStage(nullptr);
    m_presentBar->setStage(nullptr);
    old.setActive(false);
    for (QAction* action : old.actions()) {
        m_bench.window.removeAction(action);
    }
    setDrawer(nullptr);
    m_panel->takeWidget();
    m_timeline->setTrack(nullptr);
    m_bench.playback.load(0);
}

void Workspace::enterStage() {
    if (m_bench.document().isOpen()) {
        m_stageMode = modeToShow();
        std::unique_ptr<Stage>& slot = m_stages[m_stageMode];
        if (!slot) {
            slot = makeStage(m_stageMode, m_bench);
        }
        m_stage = slot.get();
        connect(stage(), &Stage::trackChanged, this, &Workspace::refreshUnder);
        connect(stage(), &Stage::busyChanged, this, &Workspace::stageChanged);
        connect(stage(), &Stage::laneWanted, this, [this](int lane) { m_timeline->showLane(lane); });
        m_canvas->setStage(stage());
        stage()->setActive(true);
        refreshUnder();
        // The window holds them too, so that their keys work while the panel is hidden.
        m_bench.window.addActions(stage()->actions());
        m_caption->setStage(stage());
        m_presentBar->setStage(stage());
        m_panel->setWidget(stage());
        stage()->show();
    }
    emit stageChanged();
}

} // namespace boomoo::app
