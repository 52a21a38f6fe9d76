#pragma once

#include "stage/stage.h"

class QLabel;

namespace boomoo::app {

class Headline;

/// This pane of Judge runs the programs of a whole class. The stage shows their table.
class ClassPane : public QWidget {
    Q_OBJECT

public:
    /// The pane's actions are added to the stage.
    ClassPane(const Workbench& bench, Stage& stage);

private:
    void chooseSources();
    void exportTable();
    void refresh();

    const Workbench& m_bench;
    Stage& m_stage;
    ClassJudging& m_class;
    QAction* m_chooseFolder;
    QAction* m_chooseSources;
    QAction* m_run;
    QAction* m_runOnFile;
    QAction* m_export;
    QLabel* m_intro;
    Headline* m_headline;
};

} // namespace boomoo::app
