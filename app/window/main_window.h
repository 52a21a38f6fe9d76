#pragma once

#include "model/language.h"
#include "stage/puzzle_commands.h"
#include "window/bookmark.h"

#include <QMainWindow>

namespace boomoo::app {

/// Owns the model, and puts the window's parts together.
class MainWindow : public QMainWindow, private Host {
    Q_OBJECT

public:
    /// The puzzles must outlive the window.
    explicit MainWindow(Puzzles puzzles);
    ~MainWindow() override;

    void open(const QString& path);
    void reopen(const Bookmark& bookmark);

    const Workbench& bench() const { return m_bench; }

    /// Set if the window has closed to be made anew in another language.
    const std::optional<Bookmark>& bookmark() const { return m_bookmark; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;

    Stage& enter(Mode mode) override;
    void openWith(const QString& path, const Parser& parse) override;
    void showError(const QString& text) override;
    void exportFiles(const FileKind& kind, const MakeFiles& make) override;

    /// Triggers the action that a key would have on a US keyboard. Returns whether there is one.
    bool triggerByPlace(const QKeyEvent& event);
    void fitScreen();
    void setPresenting(bool presents);
    void onLoaded();
    void changeLanguage();
    void refreshTheme();
    void refreshTitle();

    Puzzles m_puzzles;
    Document m_document;
    Answers m_answers{m_document};
    Playback m_playback;
    Judging m_judging;
    Theme m_theme;
    Actions m_actions{this};
    Workbench m_bench{m_document, m_answers, m_playback, m_judging, m_theme, m_actions, *this};
    std::unique_ptr<Parts> m_parts;
    QByteArray m_geometryBeforePresenting;
    Language m_language = preferredLanguage();
    std::optional<Bookmark> m_bookmark;
};

} // namespace boomoo::app
