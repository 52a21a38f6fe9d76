#pragma once

#include <boomoo/experimental/ghost_search.h>

#include <QCoreApplication>

namespace boomoo::app {

/// Phrases about the states of a search.
struct StateText {
    Q_DECLARE_TR_FUNCTIONS(StateText)

public:
    /// "12, 40, 7". Of a crowd only the first few are listed, and the rest counted.
    static QString numbers(std::span<const int> state);
    /// The same in brackets.
    static QString tuple(std::span<const int> state) { return '(' + numbers(state) + ')'; }
    /// "6 steps from the start".
    static QString depth(Side side, int depth);
    /// A number of steps that may be `SearchRecord::endless`.
    static QString estimate(int steps);
    static QString nameOf(Algorithm algorithm);
};

} // namespace boomoo::app
