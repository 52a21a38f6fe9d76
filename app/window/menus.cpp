#include "window/menus.h"

#include "model/settings.h"

#include <QDir>
#include <QGridLayout>
#include <QMenuBar>

namespace boomoo::app {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

/// `names` are those of actions, parted by spaces; a dash is a separator.
QMenu* fill(QMenu* menu, const Workbench& bench, const QString& names) {
    for (const QString& name : names.split(' ')) {
        if (name == "-") {
            menu->addSeparator();
        } else {
            menu->addAction(bench.action(name));
        }
    }
    return menu;
}

void fillRecent(QMenu& menu, FileCommands& files) {
    menu.clear();
    for (const QString& path : settings::recentFiles()) {
        const QString shown =
            menu.fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480);
        menu.addAction(QString(shown).replace('&', "&&").replace('\t', ' '), &files,
                       [&files, path] { files.open(path); });
    }
    const bool isEmpty = menu.isEmpty();
    menu.addSeparator();
    menu.addAction(Menus::tr("&Clear this list"), &files, settings::clearRecentFiles)->setEnabled(!isEmpty);
}

void fillExamples(QMenu& menu, const Puzzles& puzzles, FileCommands& files) {
    for (const Puzzle* puzzle : puzzles) {
        QMenu* submenu = menu.addMenu(puzzle->about().name);
        for (const Example& example : puzzle->about().examples) {
            submenu->addAction(example.title, &files, [&files, &example] { files.open(example); });
        }
    }
}

} // namespace

void fillMenus(QMenuBar& bar, const Workbench& bench, const Puzzles& puzzles, FileCommands& files,
               Workspace& workspace) {
    QMenu* file = fill(bar.addMenu(Menus::tr("&File")), bench, "new open");
    QMenu* recent = file->addMenu(Menus::tr("Open &recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, &files, [recent, &files] { fillRecent(*recent, files); });
    fillExamples(*file->addMenu(Menus::tr("Open e&xample")), puzzles, files);
    fill(file, bench, "openPlan - save saveAs - export");
    for (const Puzzle* puzzle : puzzles) {
        for (const ExportFormat& format : puzzle->about().formats) {
            fill(file, bench, format.id);
        }
    }
    fill(file, bench, "- close quit");

    fill(bar.addMenu(Menus::tr("&Edit")), bench,
         "undo redo - copy copyImage paste - resize rotate flipSideways flipOver - clear generate");
    fill(bar.addMenu(Menus::tr("&Mazes")), bench,
         "previousMaze nextMaze - addMaze duplicateMaze deleteMaze - moveMazeUp moveMazeDown");

    QMenu* view = fill(bar.addMenu(Menus::tr("&View")), bench,
                       "drawMode watchMode searchMode playMode - zoomIn zoomOut fit follow");
    fill(view->addMenu(Menus::tr("P&an")), bench, "panUp panDown panLeft panRight");
    fill(view, bench, "- textPane reducedMotion");
    fill(view->addMenu(Menus::tr("&Theme")), bench, "systemTheme lightTheme darkTheme");

    fill(bar.addMenu(Menus::tr("&Playback")), bench, "play - back forward first last - slower faster loop");
    fill(bar.addMenu(Menus::tr("&Solve")), bench, "solveAgain stop - limits");

    QMenu* tools = bar.addMenu(Menus::tr("&Tools"));
    tools->setEnabled(false);
    QObject::connect(&workspace, &Workspace::stageChanged, tools, [tools, &workspace] {
        const QList<QAction*> actions =
            workspace.stage() != nullptr ? workspace.stage()->actions() : QList<QAction*>();
        if (!std::ranges::equal(actions, tools->actions())) {
            tools->clear();
            tools->addActions(actions);
        }
        tools->setEnabled(!actions.isEmpty());
    });

    fill(bar.addMenu(Menus::tr("&Help")), bench, "shortcuts about");
}

QWidget* makeTopBar(const Workbench& bench) {
    const auto button = [&bench](const char* name, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon) {
        return makeToolButton(bench.action(name), style);
    };
    QWidget* modes = makeSwitch({bench.action("drawMode"), bench.action("watchMode"),
                                 bench.action("searchMode"), bench.action("playMode")});
    modes->setObjectName("modes");

    bench.action("export")->setIconText(Menus::tr("Export"));
    QToolButton* exportButton = button("export");

    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    auto* grid = new QGridLayout(bar);
    grid->setContentsMargins(8, 2, 8, 7);
    grid->addLayout(
        makeRow({button("new"), button("open"), button("save"), button("undo", Qt::ToolButtonIconOnly),
                 button("redo", Qt::ToolButtonIconOnly), nullptr},
                2),
        0, 0);
    grid->addWidget(modes, 0, 1);
    grid->addLayout(makeRow({nullptr, button("zoomOut", Qt::ToolButtonIconOnly),
                             button("zoomIn", Qt::ToolButtonIconOnly), button("fit", Qt::ToolButtonIconOnly),
                             button("follow", Qt::ToolButtonIconOnly), exportButton},
                            2),
                    0, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    return bar;
}

} // namespace boomoo::app
