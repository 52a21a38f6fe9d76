#pragma once

#include "render/scene.h"

#include <boomoo/cow.h>

#include <functional>

namespace boomoo::app {

enum class PaperLook {
    Plain,
    Receded, ///< The paper does not matter at this moment.
    Crossed, ///< The route runs over the paper, which writes nothing.
    Awaited, ///< The paper writes later in this walk.
    Written, ///< The paper has written in this walk.
};

struct PaperColours {
    QColor ground;
    QColor edge;
    QColor letter;
    QColor digits;
};

using PaperLooks = std::function<PaperLook(Cell, Paper)>;

PaperColours coloursOf(Letter letter, PaperLook look, const Theme& theme);
/// A paper recedes once its square on the board is filled.
PaperLook lookWith(Board board, Paper paper);

void paintPaper(Scene& scene, Cell cell, Paper paper, PaperLook look);
/// These paint the papers that are in view.
void paintPapers(Scene& scene, const CowMaze& maze, const PaperLooks& lookOf);
void paintPapers(Scene& scene, const CowMaze& maze, Board board = {});

} // namespace boomoo::app
