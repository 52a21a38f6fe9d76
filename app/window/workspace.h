#pragma once

#include "window/canvas.h"

#include <map>

class QScrollArea;

namespace boomoo::app {

class Timeline;
class CaptionBar;
class Panes;
class PresentBar;

/// The workspace shows an open document: its mazes on the left, the canvas over the timeline, and the panel
/// of the current mode.
class Workspace : public QWidget, private StageHost {
    Q_OBJECT

public:
    explicit Workspace(const Workbench& bench);
    ~Workspace() override;

    /// Tells whether the mazes may change. In Play, Undo could not take an edit back.
    bool allowsEdits() const { return m_stage == nullptr || m_stage->history() == nullptr; }

    /// Returns the stage that is showing, or null while no document is open.
    Stage* stage() const { return m_stage; }

    Canvas& canvas() const { return *m_canvas; }

signals:
    /// Another stage is showing, or it has begun or ended work of its own.
    void stageChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateStage(Changes changes) override;
    void leaveStage();
    void enterStage();
    /// A search would give a hidden answer away, so Watch stands in for it until the answer is shown.
    Mode modeToShow() const;
    /// Tells whether the stage takes a key, under any keyboard layout.
    bool stageWants(const QKeyEvent& event) const;
    void setDrawer(QWidget* drawer);
    void refreshUnder();
    void delayBusySigns();

    const Workbench& m_bench;
    /// These stages are for the selected maze. Each is made when it is first needed.
    std::map<Mode, std::unique_ptr<Stage>> m_stages;
    Stage* m_stage = nullptr;
    Mode m_stageMode = Mode::Watch;
    Canvas* m_canvas;
    Timeline* m_timeline;
    PresentBar* m_presentBar;
    QWidget* m_bottom;
    QWidget* m_drawer = nullptr; ///< The stage owns its drawer.
    QScrollArea* m_panel;
    CaptionBar* m_caption;
    Panes* m_panes;
    bool m_isBusy = false;
    QTimer m_busyDelay;
};

} // namespace boomoo::app
