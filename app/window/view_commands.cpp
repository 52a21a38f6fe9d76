#include "window/view_commands.h"

#include "model/settings.h"
#include "window/dialogs/limits_dialog.h"

#include <QActionGroup>

namespace boomoo::app {
namespace {

constexpr double zoomStep = 1.4;
constexpr int panStep = 80;

std::array<std::pair<Mode, QAction*>, 5> modesOf(const Actions& actions) {
    return {{{Mode::Draw, actions.drawMode},
             {Mode::Watch, actions.watchMode},
             {Mode::Search, actions.searchMode},
             {Mode::Play, actions.playMode},
             {Mode::Judge, actions.judgeMode}}};
}

} // namespace

ViewCommands::ViewCommands(const Workbench& bench, Workspace& workspace)
    : m_bench(bench), m_actions(bench.actions), m_workspace(workspace) {
    connectModes();
    connectZoom();
    connectLooks();
    connectWork();
    connect(&workspace, &Workspace::stageChanged, this, &ViewCommands::refresh);
    connect(&workspace.canvas(), &Canvas::viewChanged, this, &ViewCommands::refresh);
    connect(&bench.model, &ViewModel::changed, this, &ViewCommands::refresh);
    connect(&bench.answers, &Answers::changed, this, &ViewCommands::refresh);
}

void ViewCommands::connectModes() {
    for (const auto& [mode, action] : modesOf(m_actions)) {
        whenTriggered(action, this, [this, chosen = mode] {
            m_bench.model.setMode(chosen);
            m_workspace.canvas().setFocus();
        });
    }
}

void ViewCommands::connectZoom() {
    Canvas& canvas = m_workspace.canvas();
    whenTriggered(m_actions.zoomIn, this, [&canvas] { canvas.zoom(zoomStep); });
    whenTriggered(m_actions.zoomOut, this, [&canvas] { canvas.zoom(1 / zoomStep); });
    whenTriggered(m_actions.fit, this, [&canvas] { canvas.showAll(); });
    whenTriggered(m_actions.frame, this, [&canvas] { canvas.frame(); });
    whenTriggered(m_actions.panUp, this, [&canvas] { canvas.pan({0, panStep}); });
    whenTriggered(m_actions.panDown, this, [&canvas] { canvas.pan({0, -panStep}); });
    whenTriggered(m_actions.panLeft, this, [&canvas] { canvas.pan({panStep, 0}); });
    whenTriggered(m_actions.panRight, this, [&canvas] { canvas.pan({-panStep, 0}); });
    connect(m_actions.follow, &QAction::toggled, &canvas, &Canvas::setFollowing);
}

void ViewCommands::connectChoice(const settings::Number& setting,
                                 std::initializer_list<std::pair<int, QAction*>> choices,
                                 void (ViewCommands::*chosen)()) {
    auto* group = new QActionGroup(this);
    for (const auto& [choice, action] : choices) {
        group->addAction(action)->setChecked(choice == setting.get());
        whenTriggered(action, this, [this, setting, chosen, value = choice] {
            setting.set(value);
            emit(this->*chosen)();
        });
    }
}

void ViewCommands::connectLooks() {
    connectChoice(settings::theme,
                  {{settings::FollowSystem, m_actions.systemTheme},
                   {settings::Light, m_actions.lightTheme},
                   {settings::Dark, m_actions.darkTheme}},
                  &ViewCommands::themeChosen);
    connectChoice(settings::textPercent,
                  {{100, m_actions.normalText}, {125, m_actions.largeText}, {150, m_actions.largestText}},
                  &ViewCommands::themeChosen);
    connectChoice(settings::language,
                  {{settings::AsTheSystem, m_actions.systemLanguage},
                   {settings::InEnglish, m_actions.english},
                   {settings::InChinese, m_actions.chinese}},
                  &ViewCommands::languageChosen);
    m_actions.hideAnswers->setChecked(m_bench.answers.isHiding());
    connect(m_actions.hideAnswers, &QAction::toggled, &m_bench.answers, &Answers::setHiding);
    whenTriggered(m_actions.reveal, this, [this] { m_bench.answers.revealSelected(); });
    remember(m_actions.reducedMotion, settings::reducedMotion);
    remember(m_actions.textPane, settings::textPane);
    remember(m_actions.compactList, settings::compactList);
}

void ViewCommands::connectWork() {
    whenTriggered(m_actions.undo, this, [this] {
        if (QUndoStack* history = stageHistory()) {
            history->undo();
        } else {
            m_bench.document().undo();
        }
    });
    whenTriggered(m_actions.redo, this, [this] {
        if (QUndoStack* history = stageHistory()) {
            history->redo();
        } else {
            m_bench.document().redo();
        }
    });
    whenTriggered(m_actions.solveAgain, this, [this] { m_bench.answers.solveAgain(); });
    whenTriggered(m_actions.stop, this, [this] {
        m_bench.answers.stop();
        m_workspace.stage()->stop();
    });
    whenTriggered(m_actions.limits, this, [this] { askForLimits(m_bench.window); });
}

QUndoStack* ViewCommands::stageHistory() const {
    return m_workspace.stage() != nullptr ? m_workspace.stage()->history() : nullptr;
}

void ViewCommands::refresh() {
    const Stage* stage = m_workspace.stage();
    const bool isOpen = stage != nullptr;
    for (const auto& [mode, action] : modesOf(m_actions)) {
        action->setEnabled(m_bench.document().isOpen());
        action->setChecked(m_bench.document().isOpen() && mode == m_bench.model.mode());
    }
    for (QAction* action : {m_actions.panUp, m_actions.panDown, m_actions.panLeft, m_actions.panRight,
                            m_actions.follow, m_actions.solveAgain}) {
        action->setEnabled(isOpen);
    }
    const Canvas& canvas = m_workspace.canvas();
    m_actions.zoomIn->setEnabled(isOpen && canvas.camera(canvas.pane()).canZoomIn());
    m_actions.zoomOut->setEnabled(isOpen && canvas.camera(canvas.pane()).canZoomOut());
    m_actions.fit->setEnabled(isOpen && (!canvas.isFitted() || !canvas.camera().showsAll()));
    m_actions.frame->setEnabled(isOpen && canvas.canFrame());
    m_actions.reveal->setEnabled(m_bench.answers.isSelectedHidden());
    m_actions.present->setEnabled(m_bench.document().isOpen());
    m_actions.textPane->setEnabled(isOpen && m_bench.model.mode() == Mode::Draw);
    const QUndoStack& history = stageHistory() != nullptr ? *stageHistory() : m_bench.document().history();
    m_actions.undo->setEnabled(isOpen && history.canUndo());
    m_actions.redo->setEnabled(isOpen && history.canRedo());
    m_actions.stop->setEnabled(isOpen && (m_bench.answers.isSolving() || stage->isBusy()));
}

} // namespace boomoo::app
