#pragma once

#include <string>

namespace boomoo {

/// A caption is what a maze's author says about it, in UTF-8. It makes no difference to any answer.
struct Caption {
    std::string title; ///< The title is one line.
    std::string notes; ///< The notes are any number of lines, separated by LF.

    bool empty() const { return title.empty() && notes.empty(); }

    friend bool operator==(const Caption&, const Caption&) = default;
};

} // namespace boomoo
