#pragma once

#include "window/canvas.h"

class QScrollArea;

namespace boomoo::app {

class Timeline;
class CaptionBar;
class Panes;

/// An open document: its mazes on the left, the canvas over the timeline, and the panel of the current mode.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(const Workbench& bench);
    ~Workspace() override;

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Otherwise a document opens in Watch, or in Draw if its maze is unfinished.
    void setModeOfNextDocument(Mode mode) { m_modeOfNextDocument = mode; }

    /// Whether the mazes may change. In Play, Undo could not take an edit back.
    bool allowsEdits() const { return m_stage == nullptr || m_stage->history() == nullptr; }

    /// Whether a game is under way on any maze.
    bool hasGame() const;

    /// The stage that is showing. Null while no document is open, and while its maze is being changed.
    Stage* stage() const { return m_stage; }
    Canvas& canvas() const { return *m_canvas; }
    /// Puts a widget between the caption and the canvas.
    void addOverCanvas(QWidget* widget);

signals:
    /// Another stage is showing, or it has begun or ended work of its own.
    void stageChanged();
    void modeChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Whether the stage takes a key, under any keyboard layout.
    bool stageWants(const QKeyEvent& event) const;
    void leaveStage();
    void enterStage();
    /// Drops the stages that were made for another maze, and enters the current mode afresh.
    void renewStages();
    /// A search would give a hidden answer away, so Watch stands in for it until the answer is shown.
    Mode modeToShow() const;
    void setDrawer(QWidget* drawer);
    void refreshUnder();

    const Workbench& m_bench;
    Mode m_mode = Mode::Watch;
    std::optional<Mode> m_modeOfNextDocument;
    std::map<Mode, std::unique_ptr<Stage>>
        m_stages; ///< For the selected maze, each made when it is first needed.
    MazePtr m_stagesMaze;
    /// Play stages of other mazes, kept for as long as those mazes are.
    std::map<MazePtr, std::unique_ptr<Stage>> m_games;
    Stage* m_stage = nullptr;
    Canvas* m_canvas;
    Timeline* m_timeline;
    QWidget* m_bottom;
    QWidget* m_drawer = nullptr; ///< The stage's own.
    QScrollArea* m_panel;
    CaptionBar* m_caption;
    Panes* m_panes;
};

} // namespace boomoo::app
