#include "window/main_window.h"

#include "kit/keys.h"
#include "model/paths.h"
#include "model/settings.h"
#include "render/lettering.h"
#include "window/dialogs/help_dialogs.h"
#include "window/files/exporter.h"
#include "window/files/file_open_events.h"
#include "window/files/recovery_offers.h"
#include "window/judge_commands.h"
#include "window/maze_commands.h"
#include "window/menus.h"
#include "window/start_page.h"
#include "window/status_bar.h"
#include "window/style.h"
#include "window/view_commands.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace boomoo::app {
namespace {

constexpr QSize usualSize(1280, 800);
/// What the window manager may put round the window, which is not known before it is shown.
constexpr QSize roomForFrame(16, 56);
constexpr int presentingTextPercent = 175;

/// A control that has been reached by Tab keeps the keys that work it, which are otherwise those of playback.
bool worksControl(const QKeyEvent& event, const QWidget* focused) {
    const bool presses = event.key() == Qt::Key_Space || isEnter(event);
    const bool moves = event.key() >= Qt::Key_Home && event.key() <= Qt::Key_Down;
    return isPlain(event) && (qobject_cast<const QAbstractItemView*>(focused) != nullptr
                                  ? presses || moves
                                  : presses && qobject_cast<const QAbstractButton*>(focused) != nullptr);
}

} // namespace

/// Each part is handed those that it needs, so the order here is the only one that compiles.
struct MainWindow::Parts {
    const Workbench& bench;
    const Puzzles& puzzles;
    Recovery& recovery;
    AllPuzzleCommands puzzleCommands;
    // The window owns the widgets.
    QMenu* exports = new QMenu(static_cast<QMainWindow&>(bench.window).menuBar());
    QWidget* topBar = makeTopBar(bench, exports);
    Notices* notices = new Notices;
    QStackedWidget* pages = new QStackedWidget;
    Workspace* workspace = new Workspace(bench);
    StartPage* startPage = new StartPage(puzzles, bench.theme);
    Saver saver{bench, *notices};
    Opener opener{
        bench, puzzles, *notices, saver, *workspace, [this](const IncomingText& offer, const Fact& refusal) {
            return (system::isSource(toDiskPath(offer.path)) && judgeCommands.takeSources({offer.path})) ||
                   std::ranges::any_of(puzzleCommands,
                                       [&](const auto& own) { return own->takeOver(offer, refusal); });
        }};
    RecoveryOffers recoveryOffers{bench.model, recovery, *notices, saver, opener};
    Exporter exporter{bench, *workspace, *notices};
    MazeCommands mazeCommands{bench, *workspace, opener, *notices};
    ViewCommands viewCommands{bench, *workspace};
    JudgeCommands judgeCommands{bench, *workspace, opener, *notices};
};

MainWindow::MainWindow(Puzzles puzzles)
    : m_puzzles(std::move(puzzles)), m_theme(m_puzzles.front()->theme(preferredLook())) {
    applyTheme(m_theme, settings::textPercent.get());
    setWindowIcon(QIcon(":/boomoo.svg"));
    setAcceptDrops(true);
    fitScreen();
    m_model.on(Change::Document, this, [this] { showDocument(); });
    m_model.on(Change::Status, this, [this] { refreshTitle(); });
    makeParts();
    new FileOpenEvents(*this, [this](const QStringList& paths) { open(paths); });
}

MainWindow::~MainWindow() {
    deleteParts();
}

void MainWindow::makeParts() {
    m_actions = std::make_unique<Actions>(Actions{this});
    m_bench = std::make_unique<Workbench>(Workbench{m_model, m_puzzles, m_theme, *m_actions, *this});
    // NOLINTNEXTLINE(modernize-make-unique): make_unique cannot initialise with braces.
    m_parts.reset(new Parts{*m_bench, m_puzzles, m_recovery});
    Parts& parts = *m_parts;
    for (const Puzzle* puzzle : m_puzzles) {
        parts.puzzleCommands.push_back(puzzle->makeCommands(*m_bench, *this));
    }
    parts.pages->addWidget(parts.workspace);
    parts.pages->addWidget(parts.startPage);
    fillMenus(*menuBar(), *parts.exports, *m_actions, m_puzzles, parts.puzzleCommands, parts.opener,
              *parts.workspace);
    auto* central = new QWidget;
    central->setLayout(makeColumn({parts.topBar, parts.notices, parts.pages}, 0));
    setCentralWidget(central);
    setStatusBar(new StatusBar(*m_bench, parts.workspace->canvas()));

    connect(m_actions->present, &QAction::toggled, this, &MainWindow::setPresenting);
    m_actions->quit->setMenuRole(QAction::QuitRole);
    m_actions->about->setMenuRole(QAction::AboutRole);
    whenTriggered(m_actions->quit, this, [this] { close(); });
    whenTriggered(m_actions->shortcuts, this, [this] { showShortcuts(*m_bench); });
    whenTriggered(m_actions->rules, this, [this] { showRules(*m_bench); });
    whenTriggered(m_actions->about, this, [this] { showAbout(*this, m_puzzles); });
    connect(parts.startPage, &StartPage::fileChosen, this, [this](const QString& path) { open(path); });
    connect(parts.startPage, &StartPage::exampleChosen, &parts.opener, &Opener::openExample);
    connect(parts.startPage, &StartPage::lessonWanted, &parts.opener, &Opener::openLesson);
    connect(parts.startPage, &StartPage::judgeWanted, &parts.judgeCommands, &JudgeCommands::enter);
    connect(parts.startPage, &StartPage::newMazeWanted, &parts.opener, &Opener::create);
    connect(&parts.viewCommands, &ViewCommands::themeChosen, this, &MainWindow::refreshTheme);
    // The connection is queued, because a change of language deletes the menu that asks for it.
    connect(&parts.viewCommands, &ViewCommands::languageChosen, this, &MainWindow::changeLanguage,
            Qt::QueuedConnection);
    m_model.showAgain();
}

void MainWindow::deleteParts() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    m_parts.reset();
    delete statusBar();
    delete centralWidget();
    delete menuBar();
    qDeleteAll(findChildren<QAction*>(Qt::FindDirectChildrenOnly));
}

bool MainWindow::isOpening() const {
    return m_parts->opener.isReading();
}

void MainWindow::open(const QString& path) {
    if (!m_parts->judgeCommands.takeSources({path})) {
        m_parts->opener.open(path);
    }
}

void MainWindow::open(const QStringList& paths) {
    if (paths.size() == 1) {
        open(paths.front());
    } else if (!paths.isEmpty() && !m_parts->judgeCommands.takeSources(paths)) {
        m_parts->opener.openTogether(paths);
    }
}

void MainWindow::openWith(const QString& path, const Parser& parse, const std::optional<View>& view) {
    m_parts->opener.open(path, parse, view);
}

void MainWindow::showError(const QString& text) {
    m_parts->opener.showError(text);
}

void MainWindow::exportFiles(const FileKind& kind, const MakeFiles& make) {
    m_parts->exporter.exportFiles(kind, make);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        worksControl(*static_cast<QKeyEvent*>(event), focusWidget())) {
        event->accept();
        return true;
    }
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget());
        button != nullptr && event->type() == QEvent::KeyPress && isEnter(*static_cast<QKeyEvent*>(event))) {
        button->click();
        return true;
    }
    if (event->type() == QEvent::ThemeChange || event->type() == QEvent::ApplicationPaletteChange) {
        QMetaObject::invokeMethod(this, &MainWindow::refreshTheme, Qt::QueuedConnection);
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_actions->present->isChecked()) {
        m_actions->present->setChecked(false);
    } else if (!triggerByPlace(*event)) {
        QMainWindow::keyPressEvent(event);
    }
}

bool MainWindow::triggerByPlace(const QKeyEvent& event) {
    const QKeySequence chord(latinKey(event));
    const QList<QAction*> all = actions();
    const auto found = std::ranges::find_if(all, [&chord](const QAction* action) {
        return action->isEnabled() && action->shortcuts().contains(chord);
    });
    if (found != all.end()) {
        (*found)->trigger();
    }
    return found != all.end();
}

void MainWindow::fitScreen() {
    if (!restoreGeometry(settings::geometry())) {
        const QRect room = screen()->availableGeometry();
        resize(QSize(scaled(usualSize.width()), scaled(usualSize.height()))
                   .expandedTo(usualSize)
                   .boundedTo(room.size() - roomForFrame));
        move(room.center() - QRect({}, size() + roomForFrame).center());
    }
}

void MainWindow::setPresenting(bool presents) {
    for (QWidget* part : std::initializer_list<QWidget*>{menuBar(), m_parts->topBar, statusBar()}) {
        part->setVisible(!presents);
    }
    if (presents) {
        m_geometryBeforePresenting = saveGeometry();
    }
    refreshTheme();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presents));
    m_parts->workspace->canvas().setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings::setGeometry(m_actions->present->isChecked() ? m_geometryBeforePresenting : saveGeometry());
    if (m_model.document().isModified()) {
        event->ignore();
        m_parts->saver.afterSaving([this] {
            m_model.close();
            close();
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << localPathOf(url);
        }
    }
    if (!paths.isEmpty()) {
        open(paths);
    } else {
        m_parts->opener.paste(event->mimeData()->text());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::showDocument() {
    m_actions->startProgram->setEnabled(m_model.document().isOpen());
    m_actions->rules->setEnabled(m_model.document().isOpen()); // The start page has them written out.
    refreshTheme();
    if (m_model.document().isOpen()) {
        m_parts->pages->setCurrentWidget(m_parts->workspace);
        m_parts->workspace->canvas().setFocus();
    } else {
        m_actions->present->setChecked(false);
        m_parts->pages->setCurrentWidget(m_parts->startPage);
        m_parts->startPage->setFocus();
    }
}

void MainWindow::changeLanguage() {
    Document& document = m_model.document();
    const auto builtIn = [&] {
        return document.isOpen() ? m_bench->puzzle().builtInDocument(document.origin()) : nullptr;
    };
    const DocumentPtr inOldLanguage = builtIn();
    const View view = m_model.view();
    installLanguage(preferredLanguage());
    deleteParts();
    makeParts();
    if (inOldLanguage) {
        document.translate(*inOldLanguage, *builtIn());
        m_model.setView(view);
    }
}

void MainWindow::refreshTheme() {
    m_theme = (m_model.document().isOpen() ? m_bench->puzzle() : *m_puzzles.front()).theme(preferredLook());
    applyTheme(m_theme,
               m_actions->present->isChecked() ? presentingTextPercent : settings::textPercent.get());
    update();
}

void MainWindow::refreshTitle() {
    // In a title, a doubled placeholder stands for itself.
    const QString name = QString(m_model.document().origin().name).replace("[*]", "[*][*]");
    setWindowTitle(m_model.document().isOpen() ? tr("%1[*] – BooMoo").arg(name)
                                               : QStringLiteral("BooMoo[*]"));
    setWindowModified(m_model.document().isModified());
}

} // namespace boomoo::app
