#include "ghosts/crowd/sat.h"

#include <cadical.hpp>
#include <exception>
#include <utility>

namespace boomoo {
namespace {

// This estimate is rough, and errs on the high side.
constexpr std::uint64_t bytesPerVariable = 330;
constexpr std::uint64_t bytesPerClause = 110;
constexpr std::uint64_t bytesPerLearntClause = 400;
constexpr std::uint64_t leastWorkOfAConflict = 400;
constexpr std::uint64_t variablesPerWorkOfAConflict = 12;

constexpr int conflictsAtOnce = 4000;
constexpr int variablesBetweenCharges = 1024;
constexpr int satisfiable = 10;

/// This class lets the budget stop a solve. An exception must not pass through CaDiCaL, so it is thrown again
/// afterwards.
class BudgetTerminator : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    BudgetTerminator(Budget& budget, std::uint64_t workOfAConflict)
        : m_budget(budget), m_workOfAConflict(workOfAConflict) {}

    bool terminate() override {
        try {
            m_budget.watchdog.check();
            m_budget.work.spend(std::exchange(m_conflicts, 0) * m_workOfAConflict);
        } catch (...) {
            interruption = std::current_exception();
        }
        return interruption != nullptr;
    }

    bool learning(int /*size*/) override {
        ++m_conflicts;
        return false;
    }
    void learn(int /*literal*/) override {}

    std::exception_ptr interruption;

private:
    Budget& m_budget;
    std::uint64_t m_workOfAConflict;
    std::uint64_t m_conflicts = 0; ///< These have not been paid for yet.
};

} // namespace

Sat::Sat(Budget& budget) : m_budget(budget), m_solver(std::make_unique<CaDiCaL::Solver>()) {
    m_solver->set("quiet", 1);
    // The solver is mostly asked to refute, which it does twice as fast without these.
    for (const char* technique : {"stabilize", "walk", "elim"}) {
        m_solver->set(technique, 0);
    }
    m_solver->set("factor", 0); // With it, CaDiCaL 3 aborts on a variable that was not declared.
}

Sat::~Sat() {
    m_budget.memory.release(m_chargedBytes);
}

int Sat::newVariable() {
    if (++m_variables % variablesBetweenCharges == 0) {
        chargeMemory();
    }
    return m_variables;
}

void Sat::add(std::span<const int> clause) {
    m_budget.work.spend(2 * clause.size());
    for (const int literal : clause) {
        m_solver->add(literal);
    }
    m_solver->add(0);
}

std::optional<bool> Sat::solve(int assumption, std::uint64_t work) {
    const Turn turn(m_budget.work, work);
    const std::uint64_t workOfAConflict = leastWorkOfAConflict + m_variables / variablesPerWorkOfAConflict;
    do {
        m_solver->assume(assumption);
        BudgetTerminator watch(m_budget, workOfAConflict);
        m_solver->connect_terminator(&watch);
        m_solver->connect_learner(&watch);
        m_solver->limit("conflicts", static_cast<int>(std::min<std::uint64_t>(
                                         conflictsAtOnce, 50 + turn.left() / workOfAConflict)));
        const int result = m_solver->solve();
        m_solver->disconnect_terminator();
        m_solver->disconnect_learner();
        if (watch.interruption) {
            std::rethrow_exception(watch.interruption);
        }
        m_budget.work.spend(m_variables);
        if (result != 0) {
            return result == satisfiable;
        }
        chargeMemory();
    } while (turn.left() > 0);
    return std::nullopt;
}

bool Sat::holds(int variable) const {
    return m_solver->val(variable) > 0;
}

void Sat::chargeMemory() {
    const std::uint64_t bytes = m_variables * bytesPerVariable + m_solver->irredundant() * bytesPerClause +
                                m_solver->redundant() * bytesPerLearntClause;
    if (bytes > m_chargedBytes) {
        m_budget.memory.charge(bytes - m_chargedBytes);
        m_chargedBytes = bytes;
    }
}

} // namespace boomoo
