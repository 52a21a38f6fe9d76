#pragma once

#include "window/canvas.h"

class QScrollArea;

namespace boomoo::app {

class Timeline;

/// An open document: its mazes on the left, the canvas over the timeline, and the panel of the current mode.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(const Workbench& bench);
    ~Workspace() override;

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    /// Null while no document is open.
    Stage* stage() const { return m_stages[static_cast<int>(m_mode)].get(); }
    Canvas& canvas() const { return *m_canvas; }

signals:
    /// Another stage is showing, or it has begun or ended work of its own.
    void stageChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void leaveStage();
    void enterStage();
    /// Drops the stages that were made for another maze, and enters the current mode afresh.
    void renewStages();

    const Workbench& m_bench;
    Mode m_mode = Mode::Watch;
    std::array<std::unique_ptr<Stage>, 4> m_stages; ///< By mode, each made when it is first needed.
    Canvas* m_canvas;
    Timeline* m_timeline;
    QWidget* m_bottom;
    QScrollArea* m_panel;
};

} // namespace boomoo::app
