#pragma once

#include "core/budget.h"

#include <memory>
#include <optional>
#include <span>

namespace CaDiCaL { // NOLINT(readability-identifier-naming)
class Solver;
}

namespace boomoo {

/// This class keeps CaDiCaL within a budget. A literal is a variable's number, which is negative for "not".
class Sat {
public:
    explicit Sat(Budget& budget);
    Sat(const Sat&) = delete;
    Sat& operator=(const Sat&) = delete;
    ~Sat();

    int newVariable();
    void add(std::span<const int> clause);
    void add(std::initializer_list<int> clause) { add(std::span(clause.begin(), clause.size())); }

    /// This tells whether the clauses and the assumption can all hold. The result is empty if that takes
    /// more than about `work`.
    std::optional<bool> solve(int assumption, std::uint64_t work);

    /// This may be called only after `solve` has returned true.
    bool holds(int variable) const;

private:
    /// CaDiCaL has no limit on memory, so its share is estimated from time to time.
    void chargeMemory();

    Budget& m_budget;
    std::unique_ptr<CaDiCaL::Solver> m_solver;
    int m_variables = 0;
    std::uint64_t m_chargedBytes = 0;
};

} // namespace boomoo
