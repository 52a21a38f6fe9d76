#pragma once

#include <boomoo/formats.h>

// Plans as LaCAM writes them and mapf-visualizer reads them: a line for each step, such as `0:(x,y),(x,y),`.
namespace boomoo {

/// Either `error`, or a plan of 1 to 26 paths of one length. It need not be legal.
struct PlanText {
    Plan plan;
    std::vector<int> lines; ///< By step.
    std::optional<Diagnostic> error;
};

PlanText readPlan(std::string_view bytes);
std::string writePlan(const Plan& plan);

} // namespace boomoo
