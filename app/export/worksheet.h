#pragma once

#include "stage/puzzle.h"

#include <QImage>

class QPagedPaintDevice;

namespace boomoo::app {

/// A worksheet holds mazes to be solved on paper, and a key that begins on a page of its own.
struct Worksheet {
    enum class Parts { Both, Mazes, Key };
    const Puzzle& puzzle;
    QString title;
    std::vector<MazePtr> mazes;
    /// Each maze has one entry. A maze whose entry is null is solved while the sheet is painted.
    std::vector<AnswerPtr> answers;
    int mazesPerPage = 4; ///< A page holds 1, 2, 4 or 6 mazes.
    Parts parts = Parts::Both;
    int mostCards = 24; ///< The key shows at most this many cards for a maze.
};

/// Paints all pages, on any thread. `onProgress` gets a count that rises to twice the number of mazes.
/// Returns false if the device cannot be painted on, or if `control` has stopped the work.
bool paintWorksheet(const Worksheet& sheet, QPagedPaintDevice& device, const Control& control,
                    const std::function<void(int)>& onProgress);
/// Returns the first page of the mazes and that of the key, side by side. Any thread may call this.
QImage previewOf(const Worksheet& sheet, const Control& control);

} // namespace boomoo::app
