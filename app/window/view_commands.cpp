#include "window/view_commands.h"

#include "model/settings.h"
#include "window/dialogs/limits_dialog.h"

#include <QActionGroup>

namespace boomoo::app {
namespace {

constexpr double zoomStep = 1.4;
constexpr int panStep = 80;

} // namespace

ViewCommands::ViewCommands(const Workbench& bench, Workspace& workspace)
    : m_bench(bench), m_workspace(workspace) {
    addModes();
    addZoom();
    addLooks();
    addWork();
    connect(&workspace, &Workspace::stageChanged, this, &ViewCommands::refresh);
    connect(&workspace.canvas(), &Canvas::viewChanged, this, &ViewCommands::refresh);
    connect(&bench.document, &Document::statusChanged, this, &ViewCommands::refresh);
    connect(&bench.answers, &Answers::changed, this, &ViewCommands::refresh);
    refresh();
}

void ViewCommands::addModes() {
    for (const ActionSpec& spec : {ActionSpec{"drawMode", tr("&Draw"), {}, {Qt::CTRL | Qt::Key_1}},
                                   ActionSpec{"watchMode", tr("&Watch"), {}, {Qt::CTRL | Qt::Key_2}},
                                   ActionSpec{"searchMode", tr("&Search"), {}, {Qt::CTRL | Qt::Key_3}},
                                   ActionSpec{"playMode", tr("&Play"), {}, {Qt::CTRL | Qt::Key_4}}}) {
        m_modes << add(spec, [this, mode = static_cast<Mode>(m_modes.size())] { m_workspace.setMode(mode); });
        m_modes.back()->setCheckable(true);
    }
}

void ViewCommands::addZoom() {
    Canvas& canvas = m_workspace.canvas();
    add(
        {"zoomIn", tr("Zoom &in"), "zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [&canvas] { canvas.zoom(zoomStep); }, [&canvas] { return canvas.camera().canZoomIn(); });
    add(
        {"zoomOut", tr("Zoom &out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
        [&canvas] { canvas.zoom(1 / zoomStep); }, [&canvas] { return canvas.camera().canZoomOut(); });
    add(
        {"fit", tr("&Fit the maze"), "fit", {Qt::CTRL | Qt::Key_0}}, [&canvas] { canvas.fit(); },
        [&canvas] { return !canvas.isFitted(); });
    const auto addPan = [&](const ActionSpec& spec, QPointF way) {
        add(spec, [&canvas, way] { canvas.pan(-way * panStep); });
    };
    addPan({"panUp", tr("&Up"), {}, {Qt::SHIFT | Qt::Key_Up}}, {0, -1});
    addPan({"panDown", tr("&Down"), {}, {Qt::SHIFT | Qt::Key_Down}}, {0, 1});
    addPan({"panLeft", tr("&Left"), {}, {Qt::SHIFT | Qt::Key_Left}}, {-1, 0});
    addPan({"panRight", tr("&Right"), {}, {Qt::SHIFT | Qt::Key_Right}}, {1, 0});
    QAction* follow = add({"follow", tr("Follow when &zoomed in"), "follow", {Qt::CTRL | Qt::Key_J}}, [] {});
    follow->setCheckable(true);
    connect(follow, &QAction::toggled, &canvas, &Canvas::setFollowing);
}

void ViewCommands::addLooks() {
    auto* themes = new QActionGroup(this);
    for (const ActionSpec& spec :
         {ActionSpec{"systemTheme", tr("As the &system")}, ActionSpec{"lightTheme", tr("&Light")},
          ActionSpec{"darkTheme", tr("&Dark")}}) {
        const int choice = static_cast<int>(themes->actions().size());
        QAction* action = themes->addAction(makeAction(&m_bench.window, spec, [this, choice] {
            settings::theme.set(choice);
            emit themeChosen();
        }));
        action->setCheckable(true);
        action->setChecked(choice == settings::theme.get());
    }
    const auto remember = [this](QAction* action, const settings::Number& setting) {
        action->setCheckable(true);
        action->setChecked(setting.get() != 0);
        connect(action, &QAction::toggled, this, [&setting](bool on) { setting.set(on ? 1 : 0); });
    };
    remember(makeAction(&m_bench.window, {"reducedMotion", tr("Reduce &motion")}, [] {}),
             settings::reducedMotion);
    remember(add(
                 {"textPane", tr("Te&xt"), "text", {Qt::CTRL | Qt::Key_T}}, [] {},
                 [this] { return m_workspace.mode() == Mode::Draw; }),
             settings::textPane);
}

void ViewCommands::addWork() {
    const auto history = [this] {
        return stageHistory() != nullptr ? stageHistory() : &m_bench.document.history();
    };
    add(
        {"undo", tr("&Undo"), "undo", keysFor(QKeySequence::Undo)},
        [this] { stageHistory() != nullptr ? stageHistory()->undo() : m_bench.document.undo(); },
        [history] { return history()->canUndo(); });
    add(
        {"redo", tr("&Redo"), "redo", keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z)},
        [this] { stageHistory() != nullptr ? stageHistory()->redo() : m_bench.document.redo(); },
        [history] { return history()->canRedo(); });
    add({"solveAgain", tr("Solve &again"), "rotate", {Qt::Key_F5}}, [this] { m_bench.answers.solveAgain(); });
    const auto stop = [this] {
        m_bench.answers.stop();
        m_workspace.stage()->stop();
    };
    add({"stop", tr("&Stop solving"), "stop", {Qt::Key_Escape}}, stop,
        [this] { return m_bench.answers.isSolving() || m_workspace.stage()->isBusy(); });
    makeAction(&m_bench.window, {"limits", tr("Time and memory &limits…")},
               [this] { askForLimits(m_bench.window); });
}

QAction* ViewCommands::add(const ActionSpec& spec, const Callback& run, std::function<bool()> isPossible) {
    return m_conditional.emplace_back(makeAction(&m_bench.window, spec, run), std::move(isPossible)).first;
}

QUndoStack* ViewCommands::stageHistory() const {
    return m_workspace.stage()->history();
}

void ViewCommands::refresh() {
    const bool isOpen = m_bench.document.isOpen() && m_workspace.stage() != nullptr;
    for (const auto& [action, isPossible] : m_conditional) {
        action->setEnabled(isOpen && isPossible());
    }
    // In Play an edit would end the game, and Undo could not take it back.
    m_bench.window.findChild<QActionGroup*>("edits")->setEnabled(!isOpen || stageHistory() == nullptr);
    for (int mode = 0; mode < m_modes.size(); ++mode) {
        m_modes[mode]->setChecked(isOpen && mode == static_cast<int>(m_workspace.mode()));
    }
}

} // namespace boomoo::app
