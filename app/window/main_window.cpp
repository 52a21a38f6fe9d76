#include "window/main_window.h"

#include "kit/keys.h"
#include "model/settings.h"
#include "window/dialogs/help_dialogs.h"
#include "window/exchange_commands.h"
#include "window/maze_commands.h"
#include "window/menus.h"
#include "window/start_page.h"
#include "window/status_bar.h"
#include "window/style.h"
#include "window/view_commands.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace boomoo::app {
namespace {

constexpr QSize usualSize(1280, 800);
constexpr QSize smallestSize(960, 600);

/// A control that has been reached by Tab keeps the keys that work it, which are otherwise those of playback.
bool worksControl(const QKeyEvent& event, const QWidget* focused) {
    const bool presses = event.key() == Qt::Key_Space || isEnter(event);
    const bool moves = event.key() >= Qt::Key_Home && event.key() <= Qt::Key_Down;
    return isPlain(event) && (qobject_cast<const QAbstractItemView*>(focused) != nullptr
                                  ? presses || moves
                                  : presses && qobject_cast<const QAbstractButton*>(focused) != nullptr);
}

} // namespace

MainWindow::MainWindow(Puzzles puzzles)
    : m_puzzles(std::move(puzzles)), m_theme(m_puzzles.front()->theme(prefersDark())) {
    applyTheme(m_theme);
    setWindowIcon(QIcon(":/boomoo.svg"));
    setAcceptDrops(true);
    setMinimumSize(smallestSize);
    if (!restoreGeometry(settings::geometry())) {
        resize(usualSize.boundedTo(screen()->availableSize()));
    }

    auto* notices = new Notices;
    m_files = std::make_unique<FileCommands>(m_bench, m_puzzles, *notices);
    addMazeCommands(m_bench);
    makeAction(this, {"quit", tr("&Quit"), {}, keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
               [this] { close(); });
    makeAction(this, {"shortcuts", tr("&Keyboard and mouse"), {}, {Qt::Key_F1}},
               [this] { showShortcuts(m_bench); });
    makeAction(this, {"about", tr("&About BooMoo")}, [this] { showAbout(*this, m_puzzles); });

    m_pages = new QStackedWidget(this);
    m_workspace = new Workspace(m_bench);
    m_pages->addWidget(m_workspace);
    auto* startPage = new StartPage(m_puzzles, m_theme);
    m_pages->addWidget(startPage);
    m_viewCommands = std::make_unique<ViewCommands>(m_bench, *m_workspace);
    m_exchange = std::make_unique<ExchangeCommands>(m_bench, m_puzzles, *m_workspace, *notices);
    fillMenus(*menuBar(), m_bench, m_puzzles, *m_files, *m_workspace);
    auto* central = new QWidget;
    central->setLayout(makeColumn({makeTopBar(m_bench), notices, m_pages}, 0));
    setCentralWidget(central);
    setStatusBar(new StatusBar(m_bench, m_workspace->canvas()));

    connect(startPage, &StartPage::exampleChosen, m_files.get(),
            qOverload<const Example&>(&FileCommands::open));
    connect(startPage, &StartPage::newMazeWanted, m_files.get(), &FileCommands::create);
    connect(m_viewCommands.get(), &ViewCommands::themeChosen, this, &MainWindow::refreshTheme);
    connect(&m_document, &Document::loaded, this, &MainWindow::onLoaded);
    connect(&m_document, &Document::statusChanged, this, &MainWindow::refreshTitle);
    onLoaded();
    m_files->offerLeftovers();
}

MainWindow::~MainWindow() {
    // The widgets refer to the model, which as members would otherwise go first.
    m_exchange.reset();
    m_viewCommands.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete statusBar();
    delete centralWidget();
}

void MainWindow::open(const QString& path) {
    m_files->open(path);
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

void MainWindow::closeEvent(QCloseEvent* event) {
    settings::setGeometry(saveGeometry());
    if (m_document.isModified()) {
        event->ignore();
        m_files->afterSaving([this] {
            m_document.close();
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
    if (const QUrl url = event->mimeData()->urls().value(0); url.isLocalFile()) {
        m_files->open(url.toLocalFile());
    } else {
        m_files->paste(event->mimeData()->text());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::onLoaded() {
    refreshTheme();
    refreshTitle();
    m_pages->setCurrentIndex(m_document.isOpen() ? 0 : 1);
    (m_document.isOpen() ? &m_workspace->canvas() : m_pages->currentWidget())->setFocus();
}

void MainWindow::refreshTheme() {
    m_theme = (m_document.isOpen() ? m_bench.puzzle() : *m_puzzles.front()).theme(prefersDark());
    applyTheme(m_theme);
    update();
}

void MainWindow::refreshTitle() {
    // In a title, a doubled placeholder stands for itself.
    const QString name = QString(m_document.origin().name).replace("[*]", "[*][*]");
    setWindowTitle(m_document.isOpen() ? tr("%1[*] – BooMoo").arg(name) : QStringLiteral("BooMoo[*]"));
    setWindowModified(m_document.isModified());
}

} // namespace boomoo::app
