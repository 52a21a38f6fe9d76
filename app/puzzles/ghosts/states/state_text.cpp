#include "puzzles/ghosts/states/state_text.h"

#include "model/words.h"

namespace boomoo::app {

QString StateText::tuple(std::span<const int> state) {
    const std::size_t listed = state.size() <= 4 ? state.size() : 3;
    QString list;
    for (const int number : state.first(listed)) {
        list += QStringLiteral("[%1]").arg(number);
    }
    return listed == state.size() ? list : QStringLiteral("%1+%2").arg(list).arg(state.size() - listed);
}

QString StateText::depth(Side side, int depth) {
    return side == Side::Goal ? tr("%Ln step(s) from the goal", nullptr, depth)
                              : tr("%Ln step(s) from the start", nullptr, depth);
}

QString StateText::estimate(int steps) {
    return steps >= SearchRecord::endless ? QStringLiteral("∞") : Words::number(steps);
}

} // namespace boomoo::app
