#include "model/words.h"
#include "puzzles/cow/board_art.h"
#include "puzzles/cow/cow_answer.h"
#include "puzzles/cow/cow_puzzle.h"

namespace boomoo::app {
namespace {

Scene::Art cardOf(Board board, const Theme& theme) {
    return
        [board, theme](QPainter& painter) { drawBoardCard(painter, board, theme, QPen(theme.text, 0.02)); };
}

} // namespace

Handout CowPuzzle::handout() const {
    return {{tr("The cow starts with an empty tic-tac-toe board. She walks up, down, left or right on the "
                "white cells, and may visit a cell many times."),
             tr("When she steps on a paper, she must write its letter on the board. The paper M12 means: "
                "write M in row 1 (the top), column 2 (the middle)."),
             tr("If that square has a letter already, she writes nothing."),
             tr("She wins as soon as a row, a column or a diagonal reads MOO, forwards or backwards. Then "
                "she stops."),
             tr("Each new walk begins with an empty board. Draw every different board on which she can win, "
                "and count them. You may need more or fewer boards than are printed.")},
            tr("She can win on ________ boards."),
            cardOf({}, theme(Look::Print))};
}

KeyDetails CowPuzzle::keyDetails(const Maze& /*maze*/, const AnswerPtr& answer, int mostCards) const {
    const auto found = cowAnswer(answer);
    if (!found || found->solution.status != CowSolution::Status::Exact) {
        return {};
    }
    const std::vector<Board>& wins = found->solution.wins;
    const int shown = std::min(static_cast<int>(wins.size()), mostCards);
    KeyDetails details;
    if (shown > 0 && shown < std::ssize(wins)) {
        details.lines << tr("The key shows only %Ln board(s).", nullptr, shown);
    }
    const Theme print = theme(Look::Print);
    for (const Board board : std::span(wins).first(shown)) {
        details.cards.push_back(cardOf(board, print));
    }
    return details;
}

} // namespace boomoo::app
