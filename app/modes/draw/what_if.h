#pragma once

#include "model/variants.h"
#include "stage/stage.h"

#include <QTimer>

namespace boomoo::app {

/// This overlay shows on each cell what the answer would become if that cell were changed. The widget holds
/// its switch and its legend.
class WhatIf : public QWidget {
    Q_OBJECT

public:
    /// The action that switches the overlay on is added to the stage.
    WhatIf(const Workbench& bench, Stage& stage);

    const Variants& variants() const { return m_variants; }
    bool isBusy() const { return m_variants.isWorking() || m_debounce.isActive(); }
    void stop();

    /// Updates the overlay for the selected maze and its answer. It does no work while the stage is hidden.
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
    QTimer m_debounce; ///< This timer delays the work until the user pauses in drawing or in moving the view.
};

} // namespace boomoo::app
