#include "window/menus.h"

#include "kit/button_bar.h"
#include "model/settings.h"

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

void fillFile(QMenu& file, const Actions& actions, const Puzzles& puzzles, const AllPuzzleCommands& commands,
              Opener& opener) {
    file.addActions({actions.newMaze, actions.open});
    QMenu* recent = file.addMenu(Menus::tr("Open &recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, &opener,
                     [recent, &opener] { fillRecent(*recent, opener); });
    fillExamples(*file.addMenu(Menus::tr("Open e&xample")), puzzles, opener);
    QList<QAction*> exports{actions.exportPicture, actions.worksheet, actions.exportTests};
    for (const auto& own : commands) {
        file.addActions(own->importActions());
        exports << own->exportActions();
    }
    fill(&file, {{actions.save, actions.saveAs}, exports, {actions.close, actions.quit}});
}

void fillView(QMenu& view, const Actions& actions) {
    fill(&view,
         {{actions.drawMode, actions.watchMode, actions.searchMode, actions.playMode, actions.judgeMode},
          {actions.zoomIn, actions.zoomOut, actions.fit, actions.follow}});
    view.addMenu(Menus::tr("Mo&ve the view"))
        ->addActions({actions.panUp, actions.panDown, actions.panLeft, actions.panRight});
    fill(&view, {{actions.present, actions.hideAnswers, actions.reveal}, {}});
    view.addMenu(Menus::tr("Pa&rts of the window"))
        ->addActions({actions.showList, actions.showTimeline, actions.showPanel, actions.textPane});
    view.addMenu(Menus::tr("Text si&ze"))
        ->addActions({actions.normalText, actions.largeText, actions.largestText});
    view.addMenu(Menus::tr("&Theme"))
        ->addActions({actions.systemTheme, actions.lightTheme, actions.darkTheme});
    view.addMenu(Menus::tr("Lan&guage (语言)"))
        ->addActions({actions.systemLanguage, actions.english, actions.chinese});
    view.addAction(actions.reducedMotion);
}

} // namespace

void fillMenus(QMenuBar& bar, const Actions& actions, const Puzzles& puzzles,
               const AllPuzzleCommands& commands, Opener& opener, Workspace& workspace) {
    fillFile(*bar.addMenu(Menus::tr("&File")), actions, puzzles, commands, opener);
    fill(bar.addMenu(Menus::tr("&Edit")),
         {{actions.undo, actions.redo},
          {actions.cut, actions.copy, actions.copyImage, actions.paste},
          {actions.resize, actions.rotate, actions.flipSideways, actions.flipOver},
          {actions.clear, actions.generate}});
    fill(bar.addMenu(Menus::tr("&Mazes")),
         {{actions.previousMaze, actions.nextMaze},
          {actions.editCaption, actions.addMaze, actions.duplicateMaze, actions.deleteMaze},
          {actions.moveMazeUp, actions.moveMazeDown}});
    fillView(*bar.addMenu(Menus::tr("&View")), actions);
    fill(bar.addMenu(Menus::tr("&Playback")), {{actions.play},
                                               {actions.back, actions.forward, actions.first, actions.last},
                                               {actions.slower, actions.faster, actions.loop}});
    fill(bar.addMenu(Menus::tr("&Solve")), {{actions.solveAgain, actions.stop}, {actions.limits}});

    QMenu* tools = bar.addMenu(Menus::tr("&Tools"));
    tools->setEnabled(false);
    QObject::connect(&workspace, &Workspace::stageChanged, tools, [tools, &workspace] {
        const QList<QAction*> own =
            workspace.stage() != nullptr ? workspace.stage()->actions() : QList<QAction*>();
        if (!std::ranges::equal(own, tools->actions())) {
            tools->clear();
            tools->addActions(own);
        }
        tools->setEnabled(!own.isEmpty());
    });

    QMenu* help = bar.addMenu(Menus::tr("&Help"));
    for (const Puzzle* puzzle : puzzles) {
        help->addAction(Menus::tr("Lesson: %1").arg(puzzle->about().name), &opener,
                        [&opener, puzzle] { opener.openLesson(puzzle); })
            ->setObjectName("lesson-" + puzzle->about().id);
    }
    fill(help, {{actions.rules, actions.shortcuts, actions.about}});
}

QWidget* makeTopBar(const Actions& actions) {
    const auto button = [](QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon) {
        return makeToolButton(action, style);
    };
    QWidget* modes = makeSwitch(
        {actions.drawMode, actions.watchMode, actions.searchMode, actions.playMode, actions.judgeMode});
    modes->setObjectName("modes");

    actions.rules->setIconText(Menus::tr("Rules"));
    actions.exportPicture->setIconText(Menus::tr("Export"));
    QToolButton* exportButton = button(actions.exportPicture);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 2, 8, 7);
    grid->addLayout(makeRow({button(actions.newMaze), button(actions.open), button(actions.save),
                             button(actions.undo, Qt::ToolButtonIconOnly),
                             button(actions.redo, Qt::ToolButtonIconOnly), button(actions.rules), nullptr},
                            2),
                    0, 0);
    grid->addWidget(modes, 0, 1);
    grid->addLayout(
        makeRow({nullptr, button(actions.zoomOut, Qt::ToolButtonIconOnly),
                 button(actions.zoomIn, Qt::ToolButtonIconOnly), button(actions.fit, Qt::ToolButtonIconOnly),
                 button(actions.follow, Qt::ToolButtonIconOnly),
                 button(actions.hideAnswers, Qt::ToolButtonIconOnly),
                 button(actions.present, Qt::ToolButtonIconOnly), exportButton},
                2),
        0, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    auto* bar = new ButtonBar(grid);
    bar->setObjectName("topBar");
    return bar;
}

} // namespace boomoo::app
