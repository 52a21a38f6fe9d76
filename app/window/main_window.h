#pragma once

#include "model/language.h"
#include "model/recovery.h"
#include "stage/puzzle_commands.h"

#include <QMainWindow>

namespace boomoo::app {

/// The main window owns the model, and puts the window's parts together. Widgets get their words when they
/// are made, so a change of language makes all parts anew over the same model.
class MainWindow : public QMainWindow, private Host {
    Q_OBJECT

public:
    /// The puzzles must outlive the window.
    explicit MainWindow(Puzzles puzzles);
    ~MainWindow() override;

    void open(const QString& path);
    /// Opens several files as one list of mazes.
    void open(const QStringList& paths);
    bool isOpening() const;

    const Workbench& bench() const { return *m_bench; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;

    void openWith(const QString& path, const Parser& parse, const std::optional<View>& view) override;
    void showError(const QString& text) override;
    void exportFiles(const FileKind& kind, const MakeFiles& make) override;

    void makeParts();
    void deleteParts();
    /// Triggers the action that a key would have on a US keyboard. Returns whether there is one.
    bool triggerByPlace(const QKeyEvent& event);
    void fitScreen();
    void setPresenting(bool presents);
    void showDocument();
    void changeLanguage();
    void refreshTheme();
    void refreshTitle();

    Puzzles m_puzzles;
    ViewModel m_model;
    Recovery m_recovery{m_model};
    Theme m_theme;
    std::unique_ptr<Actions> m_actions;
    std::unique_ptr<Workbench> m_bench;
    std::unique_ptr<Parts> m_parts;
    QByteArray m_geometryBeforePresenting;
};

} // namespace boomoo::app
