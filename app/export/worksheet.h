#pragma once

#include "stage/puzzle.h"

class QPagedPaintDevice;

namespace boomoo::app {

/// Mazes to be solved on paper, with their answers on the last page.
struct Worksheet {
    const Puzzle& puzzle;
    QString title;
    std::vector<MazePtr> mazes;
    std::vector<AnswerPtr> answers; ///< By maze. Those that are null are solved on the way.
    int mazesPerPage = 4;           ///< 1, 2, 4 or 6.
};

/// Paints all pages; any thread may call it. `onProgress` is told how many of twice the number of mazes are
/// done. Returns false if the device cannot be painted on, or the control has stopped it.
bool paintWorksheet(const Worksheet& sheet, QPagedPaintDevice& device, const Control& control,
                    const std::function<void(int)>& onProgress);

} // namespace boomoo::app
