#include "puzzles/ghosts/states/plan_table_control.h"

#include "puzzles/ghosts/ghost_answer.h"

namespace boomoo::app {

PlanTableControl::PlanTableControl(Stage& stage, const Workbench& bench, const settings::Number& setting,
                                   Job::OnFailure onFailure)
    : TableControl(stage, ghostMaze(bench.document().maze()), setting, false),
      m_stage(stage),
      m_bench(bench),
      m_maze(ghostMaze(bench.document().maze())),
      m_searching(std::move(onFailure)) {
    connect(this, &TableControl::choiceChanged, this, &PlanTableControl::refresh);
}

void PlanTableControl::setPlan(Plan plan, std::optional<Pose> aim) {
    m_plan = isOffered() ? std::move(plan) : Plan();
    m_aim = std::move(aim);
    release();
    refresh();
}

void PlanTableControl::refresh() {
    if (isOn() && std::exchange(m_searchedPair, choice()->pair) != choice()->pair) {
        m_wave.reset();
        m_searching.start(
            [maze = m_maze, pair = choice()->pair](const Job::Worker& worker) {
                return PlanTable::waveOf(*maze, pair, {.stop = worker.stop});
            },
            [this](PlanTable::Wave wave) {
                m_wave = std::move(wave);
                refresh();
            });
    }
    // The wave would give a hidden answer away.
    const auto shown =
        isOn() ? std::make_shared<PlanTable>(m_maze, choice(), m_plan,
                                             m_bench.answers.isSelectedHidden() ? nullptr : m_wave)
               : nullptr;
    if (shown && m_aim) {
        shown->setAim(*m_aim);
    }
    setTable(shown);
    emit tableChanged();
    emit m_stage.busyChanged();
}

} // namespace boomoo::app
