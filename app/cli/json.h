#pragma once

#include "cli/input.h"
#include "system/judgement.h"

#include <boomoo/experimental/judge.h>

namespace boomoo::cli {

/// `toJson` returns the answer as one JSON object, with no line end.
std::string toJson(const Entry& entry, const GhostSolution& solution);

/// `walks` may have no paths at all, or empty ones where a limit was reached.
std::string toJson(const Entry& entry, const CowSolution& solution, const Walks& walks);

/// The object has a `file` only if one is named.
std::string toJson(PuzzleKind puzzle, const system::Judgement& judgement, const std::string& file);

} // namespace boomoo::cli
