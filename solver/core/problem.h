#pragma once

#include <boomoo/grid.h>

#include <string>
#include <vector>

namespace boomoo {

/// Something that is wrong with a maze, or that the contest would not allow.
struct Problem {
    enum class Kind {
        Unfinished,  ///< There is nothing to solve yet.
        Impossible,  ///< There is no plan.
        ContestRule, ///< BooMoo does not mind; the contest's judge would.
    };

    Kind kind = Kind::Unfinished;
    std::string message;     ///< A sentence.
    std::vector<Cell> cells; ///< Where to look. May be empty.
};

using Problems = std::vector<Problem>;

/// Adds a problem if the outermost cells are not all wall, which both contests ask for.
void checkWallBorder(const Grid& grid, Problems& problems);

} // namespace boomoo
