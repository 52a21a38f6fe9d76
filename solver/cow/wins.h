#pragma once

#include "cow/cow_graph.h"

namespace boomoo {

/// This lists, sorted, every board on which the cow can still win once she has made `board`. Her position
/// makes no difference.
std::vector<Board> searchWins(const CowGraph& graph, Board board, Budget& budget);

} // namespace boomoo
