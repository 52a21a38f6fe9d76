#pragma once

#include "stage/stage.h"

#include <QMainWindow>

class QStackedWidget;

namespace boomoo::app {

class ExchangeCommands;
class FileCommands;
class ViewCommands;
class Workspace;

/// Owns the model, and puts the window's parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The puzzles must outlive the window.
    explicit MainWindow(Puzzles puzzles);
    ~MainWindow() override;

    void open(const QString& path);

    const Workbench& bench() const { return m_bench; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void onLoaded();
    void refreshTheme();
    void refreshTitle();

    Puzzles m_puzzles;
    Document m_document;
    Answers m_answers{m_document};
    Playback m_playback;
    Theme m_theme;
    Workbench m_bench{m_document, m_answers, m_playback, m_theme, *this};
    std::unique_ptr<FileCommands> m_files;
    std::unique_ptr<ViewCommands> m_viewCommands;
    std::unique_ptr<ExchangeCommands> m_exchange;
    QStackedWidget* m_pages = nullptr;
    Workspace* m_workspace = nullptr;
};

} // namespace boomoo::app
