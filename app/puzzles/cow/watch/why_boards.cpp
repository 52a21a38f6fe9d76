#include "puzzles/cow/watch/why_boards.h"

#include "model/words.h"

#include <algorithm>

namespace boomoo::app {

QString WhyBoards::aboutCount(const BoardGraph& graph) {
    const int boards = static_cast<int>(graph.nodes.size());
    const int wins = static_cast<int>(std::ranges::count(graph.nodes, true, &BoardGraph::Node::wins));
    const int deadEnds =
        static_cast<int>(std::ranges::count(graph.nodes, true, &BoardGraph::Node::isDeadEnd));
    if (wins == 0) {
        return tr(
            "Wherever she walks, she can write only %Ln board(s), counting the empty one. None reads MOO.",
            nullptr, boards);
    }
    const auto winsOf = [](const BoardGraph::Layer& layer) { return layer.wins > 0; };
    const auto fewest = std::ranges::find_if(graph.layers, winsOf) - graph.layers.begin();
    const auto most =
        graph.layers.rend() - std::find_if(graph.layers.rbegin(), graph.layers.rend(), winsOf) - 1;
    QStringList sentences{
        tr("She can write %Ln board(s), and each counts once.", nullptr, boards),
        fewest == most
            ? tr("MOO stands on %Ln of them, with %1 letters.", nullptr, wins).arg(most)
            : tr("MOO stands on %Ln of them, with %1 to %2 letters.", nullptr, wins).arg(fewest).arg(most)};
    if (deadEnds > 0) {
        sentences << tr("From %Ln of them no win can follow.", nullptr, deadEnds);
    }
    return sentences.join(' ');
}

QString WhyBoards::aboutMissing(const CowMaze& maze, const BoardPattern& pattern, const WhyNot& why) {
    const bool isOneBoard = std::ranges::all_of(pattern.squares, &std::optional<Letter>::has_value);
    const QString paper = QString::fromStdString(nameOf(why.paper));
    switch (why.kind) {
    case WhyNot::Kind::NoLine:
        return isOneBoard ? tr("No row, column or diagonal of this board reads MOO.")
                          : tr("With these squares, no row, column or diagonal can read MOO.");
    case WhyNot::Kind::WonBefore:
        return tr("It has MOO more than once. Whichever letter came last, she would have won before it, and "
                  "stopped.");
    case WhyNot::Kind::NoPaper: return tr("The maze has no paper %1.").arg(paper);
    case WhyNot::Kind::WalledOff: return tr("Walls part her from %1.").arg(paper);
    case WhyNot::Kind::Behind: return aboutBarrier(maze, why);
    case WhyNot::Kind::WinsTooSoon:
        return tr("She can write each of these letters, but in every order she wins, and stops, before she "
                  "has "
                  "them all. The nearest that she comes is %1")
            .arg(QString::fromStdString(why.board.text()));
    case WhyNot::Kind::NoWinFollows:
        return tr("She can write %Ln board(s) like this, but none reads MOO.", nullptr, why.count);
    case WhyNot::Kind::SheCan: break;
    }
    return {};
}

QString WhyBoards::aboutBarrier(const CowMaze& maze, const WhyNot& why) {
    const QString paper = QString::fromStdString(nameOf(why.paper));
    if (why.spoilsOn.empty()) {
        return tr("%1 lies behind %2, where she has already won.").arg(paper, anyOf(maze, why.winsOn));
    }
    if (why.winsOn.empty()) {
        return tr("%1 lies behind %2, which writes a letter that does not belong on this board.")
            .arg(paper, anyOf(maze, why.spoilsOn));
    }
    return tr("%1 lies behind %2, where she has already won, or behind %3, which writes a letter that does "
              "not "
              "belong on this board.")
        .arg(paper, anyOf(maze, why.winsOn), anyOf(maze, why.spoilsOn));
}

QString WhyBoards::anyOf(const CowMaze& maze, std::span<const Cell> cells) {
    QStringList names;
    for (const Cell cell : cells) {
        names << QString::fromStdString(nameOf(maze.papers.at(cell)));
    }
    names.sort();
    names.removeDuplicates();
    const QString last = names.takeLast();
    return names.isEmpty() ? last : tr("%1 or %2").arg(names.join(QStringLiteral(", ")), last);
}

} // namespace boomoo::app
