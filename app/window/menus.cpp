#include "window/menus.h"

#include "kit/button_bar.h"
#include "model/settings.h"
#include "render/icons.h"

#include <QDir>
#include <QGridLayout>
#include <QMenuBar>

namespace boomoo::app {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

using Groups = std::initializer_list<QList<QAction*>>;

/// Adds groups of actions, with a line between each two.
QMenu* fill(QMenu* menu, Groups groups) {
    for (const QList<QAction*>& group : groups) {
        menu->addSeparator(); // Qt hides a separator that separates nothing.
        menu->addActions(group);
    }
    return menu;
}

void fillRecent(QMenu& menu, Opener& opener) {
    menu.clear();
    for (const QString& path : settings::recentFiles()) {
        const QString shown =
            menu.fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480);
        menu.addAction(QString(shown).replace('&', "&&").replace('\t', ' '), &opener,
                       [&opener, path] { opener.open(path); });
    }
    const bool isEmpty = menu.isEmpty();
    menu.addSeparator();
    menu.addAction(Menus::tr("&Clear this list"), &opener, settings::clearRecentFiles)->setEnabled(!isEmpty);
}

void fillExamples(QMenu& menu, const Puzzles& puzzles, Opener& opener) {
    for (const Puzzle* puzzle : puzzles) {
        QMenu* submenu = menu.addMenu(puzzle->about().name);
        for (const Example& example : puzzle->about().examples) {
            submenu->addAction(example.title, &opener,
                               [&opener, puzzle, example] { opener.openExample(puzzle, example); });
        }
    }
}

void fillFile(QMenu& file, QMenu& exports, const Actions& actions, const Puzzles& puzzles,
              const AllPuzzleCommands& commands, Opener& opener) {
    file.addActions({actions.newMaze, actions.open});
    QMenu* recent = file.addMenu(Menus::tr("Open &recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, &opener,
                     [recent, &opener] { fillRecent(*recent, opener); });
    fillExamples(*file.addMenu(Menus::tr("Open e&xample")), puzzles, opener);
    exports.setTitle(Menus::tr("&Export"));
    exports.setIcon(icon("export"));
    fill(&exports, {{actions.exportPicture, actions.copyImage, actions.worksheet}, {actions.exportTests}});
    for (const auto& own : commands) {
        file.addActions(own->importActions());
        exports.addActions(own->exportActions());
    }
    fill(&file, {{actions.save, actions.saveAs, exports.menuAction()}, {actions.close, actions.quit}});
}

void fillPreferences(QMenu& preferences, const Actions& actions) {
    preferences.addMenu(Menus::tr("&Theme"))
        ->addActions({actions.systemTheme, actions.lightTheme, actions.darkTheme});
    preferences.addMenu(Menus::tr("Text si&ze"))
        ->addActions({actions.normalText, actions.largeText, actions.largestText});
    preferences.addMenu(Menus::tr("Lan&guage (语言)"))
        ->addActions({actions.systemLanguage, actions.english, actions.chinese});
    preferences.addAction(actions.reducedMotion);
    fill(&preferences, {{actions.limits}});
}

/// The menu lists the actions of the stage that is showing, and hides if there are none.
void fillTools(QMenu& tools, Workspace& workspace) {
    tools.menuAction()->setVisible(false);
    QObject::connect(&workspace, &Workspace::stageChanged, &tools, [&tools, &workspace] {
        const QList<QAction*> own =
            workspace.stage() != nullptr ? workspace.stage()->actions() : QList<QAction*>();
        if (!std::ranges::equal(own, tools.actions())) {
            tools.clear();
            tools.addActions(own);
        }
        tools.menuAction()->setVisible(!own.isEmpty());
    });
}

void fillView(QMenu& view, const Actions& actions, Workspace& workspace) {
    view.addActions(
        {actions.drawMode, actions.watchMode, actions.searchMode, actions.playMode, actions.judgeMode});
    fillTools(*view.addMenu(Menus::tr("&Tools of this mode")), workspace);
    fill(&view, {{actions.zoomIn, actions.zoomOut, actions.fit, actions.frame, actions.follow}});
    view.addMenu(Menus::tr("Mo&ve the view"))
        ->addActions({actions.panUp, actions.panDown, actions.panLeft, actions.panRight});
    view.addMenu(Menus::tr("Point by &keys"))
        ->addActions({actions.pointUp, actions.pointDown, actions.pointLeft, actions.pointRight,
                      actions.clickPointed});
    fill(&view, {{actions.present, actions.hideAnswers, actions.reveal}, {}});
    view.addMenu(Menus::tr("Pa&rts of the window"))
        ->addActions({actions.showList, actions.compactList, actions.showTimeline, actions.showPanel,
                      actions.textPane});
    fillPreferences(*view.addMenu(Menus::tr("&Preferences (语言)")), actions);
}

} // namespace

void fillMenus(QMenuBar& bar, QMenu& exports, const Actions& actions, const Puzzles& puzzles,
               const AllPuzzleCommands& commands, Opener& opener, Workspace& workspace) {
    fillFile(*bar.addMenu(Menus::tr("&File")), exports, actions, puzzles, commands, opener);
    fill(bar.addMenu(Menus::tr("&Edit")),
         {{actions.undo, actions.redo}, {actions.cut, actions.copy, actions.paste}});
    fill(bar.addMenu(Menus::tr("&Mazes")), {{actions.previousMaze, actions.nextMaze},
                                            {actions.addMaze, actions.generate, actions.duplicateMaze,
                                             actions.deleteMaze, actions.moveMazeUp, actions.moveMazeDown},
                                            {actions.editCaption, actions.resize, actions.rotate,
                                             actions.flipSideways, actions.flipOver, actions.clear}});
    fillView(*bar.addMenu(Menus::tr("&View")), actions, workspace);
    fill(bar.addMenu(Menus::tr("&Playback")), {{actions.play},
                                               {actions.back, actions.forward, actions.first, actions.last},
                                               {actions.slower, actions.faster, actions.loop},
                                               {actions.solveAgain, actions.stop}});
    QMenu* help = bar.addMenu(Menus::tr("&Help"));
    for (const Puzzle* puzzle : puzzles) {
        help->addAction(Menus::tr("Lesson: %1").arg(puzzle->about().name), &opener,
                        [&opener, puzzle] { opener.openLesson(puzzle); })
            ->setObjectName("lesson-" + puzzle->about().id);
    }
    fill(help, {{actions.rules, actions.startProgram}, {actions.shortcuts, actions.about}});
}

QWidget* makeTopBar(const Workbench& bench, QMenu* exports) {
    const Actions& actions = bench.actions;
    const auto button = [](QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon) {
        return makeToolButton(action, style);
    };
    QWidget* modes = makeSwitch(
        {actions.drawMode, actions.watchMode, actions.searchMode, actions.playMode, actions.judgeMode});
    modes->setObjectName("modes");

    actions.rules->setIconText(Menus::tr("Rules"));
    QToolButton* exportButton = button(exports->menuAction());
    exportButton->setObjectName("exportMenu");
    exportButton->setPopupMode(QToolButton::InstantPopup);
    QWidget* history = makeGroup(makeRow(
        {button(actions.undo, Qt::ToolButtonIconOnly), button(actions.redo, Qt::ToolButtonIconOnly)}, 2));
    QToolButton* save = button(actions.save);
    QToolButton* rules = button(actions.rules);
    QToolButton* present = button(actions.present);
    const QList<QWidget*> forDocument{save, rules, modes, present, exportButton};

    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 2, 8, 7);
    grid->addLayout(
        makeRow({button(actions.newMaze), button(actions.open), save, rules, history, nullptr}, 2), 0, 0);
    grid->addWidget(modes, 0, 1);
    grid->addLayout(makeRow({nullptr, button(actions.hideAnswers), present, exportButton}, 2), 0, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    auto* bar = new ButtonBar(grid);
    bar->setObjectName("topBar");
    bench.model.on(Change::Document | Change::Mode, bar, [&bench, forDocument, history] {
        const Mode mode = bench.model.mode();
        for (QWidget* part : forDocument) {
            part->setVisible(bench.document().isOpen());
        }
        history->setVisible(bench.document().isOpen() && (mode == Mode::Draw || mode == Mode::Play));
    });
    return bar;
}

} // namespace boomoo::app
