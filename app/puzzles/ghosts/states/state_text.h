#pragma once

#include <boomoo/experimental/ghost_search.h>

#include <QCoreApplication>

namespace boomoo::app {

/// These functions make phrases about the states of a search.
struct StateText {
    Q_DECLARE_TR_FUNCTIONS(StateText)

public:
    /// An example is "[12][40][7]", which reads like the indices of `dist` and unlike a cell's (row, column).
    /// Of many ghosts only the first few are listed, and the rest are counted.
    static QString tuple(std::span<const int> state);
    /// An example is "6 steps from the start".
    static QString depth(Side side, int depth);
    /// An estimate of `SearchRecord::endless` or more is written as ∞.
    static QString estimate(int steps);
};

} // namespace boomoo::app
