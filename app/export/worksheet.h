#pragma once

#include "stage/puzzle.h"

class QPagedPaintDevice;

namespace boomoo::app {

/// A worksheet holds mazes to be solved on paper, with their answers on the last page.
struct Worksheet {
    const Puzzle& puzzle;
    QString title;
    std::vector<MazePtr> mazes;
    /// Each maze has one entry. A maze whose entry is null is solved while the sheet is painted.
    std::vector<AnswerPtr> answers;
    int mazesPerPage = 4; ///< A page holds 1, 2, 4 or 6 mazes.
};

/// Paints all pages, on any thread. `onProgress` gets a count that rises to twice the number of mazes.
/// Returns false if the device cannot be painted on, or if `control` has stopped the work.
bool paintWorksheet(const Worksheet& sheet, QPagedPaintDevice& device, const Control& control,
                    const std::function<void(int)>& onProgress);

} // namespace boomoo::app
