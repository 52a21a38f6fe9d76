#pragma once

#include "model/variants.h"
#include "stage/stage.h"

#include <QTimer>

namespace boomoo::app {

/// The overlay that shows on each cell what the answer would become if that cell were changed. The widget is
/// its switch and its legend.
class WhatIf : public QWidget {
    Q_OBJECT

public:
    /// The action that switches it on becomes the stage's.
    WhatIf(const Workbench& bench, Stage& stage);

    const Variants& variants() const { return m_variants; }
    bool isBusy() const { return m_variants.isWorking() || m_pause.isActive(); }
    void stop();

    /// Follows the selected maze and its answer. It rests while the stage does not show.
    void refresh(bool isShowing);
    void setView(const Camera& camera);

    void paint(Scene& scene) const;
    QString describe(Cell cell) const;

signals:
    void changed();

private:
    bool isLegible() const;
    void askForView();
    void refreshLegend();

    const Workbench& m_bench;
    QAction* m_switch;
    QLabel* m_legend;
    Variants m_variants;
    Camera m_camera;
    bool m_isShowing = false;
    bool m_hasAnswer = false;
    bool m_hasPapers = false;
    QTimer m_pause; ///< Lets the brush or the view come to rest.
};

} // namespace boomoo::app
