#pragma once

#include "cow/cow_graph.h"

namespace boomoo {

/// Every board on which the cow can still win, sorted, given that she has made `board`. Where she stands
/// makes no difference.
std::vector<Board> searchWins(const CowGraph& graph, Board board, Budget& budget);

} // namespace boomoo
