#pragma once

#include <string>

namespace boomoo {

/// What a maze's author says about it, in UTF-8. It makes no difference to any answer.
struct Caption {
    std::string title; ///< One line.
    std::string notes; ///< Any number of lines, parted by LF.

    bool empty() const { return title.empty() && notes.empty(); }

    friend bool operator==(const Caption&, const Caption&) = default;
};

} // namespace boomoo
