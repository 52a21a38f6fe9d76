#include "puzzles/cow/watch/why_boards.h"

#include "model/words.h"

#include <algorithm>
#include <map>

namespace boomoo::app {
namespace {

constexpr std::size_t mostWaysListed = 3;

QString paperAt(Board board, int square) {
    return QString::fromStdString(nameOf(Paper{board.at(square), square}));
}

} // namespace

QString WhyBoards::aboutCount(const BoardGraph& graph) {
    const int boards = static_cast<int>(graph.nodes.size());
    std::vector<Board> wins;
    std::map<QString, int> ways; // This maps the papers of a line to the number of wins that have that line.
    int withSeveral = 0;
    for (const BoardGraph::Node& node : graph.nodes) {
        if (node.wins) {
            const std::vector<std::array<int, 3>> lines = node.board.winningLines();
            for (const auto& [m, first, second] : lines) {
                ++ways[paperAt(node.board, m) + ' ' + paperAt(node.board, first) + ' ' +
                       paperAt(node.board, second)];
            }
            withSeveral += lines.size() > 1 ? 1 : 0;
            wins.push_back(node.board);
        }
    }
    if (wins.empty()) {
        return tr(
            "Wherever she walks, she can write only %Ln board(s), counting the empty one. None reads MOO.",
            nullptr, boards);
    }
    if (ways.size() == 1) {
        return Words::sentences(
            {tr("She can spell MOO only as %1.").arg(ways.begin()->first), aboutDetours(wins)});
    }
    QStringList listed;
    for (const auto& [papers, count] : ways) {
        listed << tr("%1 (%Ln board(s))", nullptr, count).arg(papers);
    }
    const int count = static_cast<int>(ways.size());
    QStringList sentences{ways.size() > mostWaysListed
                              ? tr("She can spell MOO in %Ln way(s).", nullptr, count)
                              : tr("She can spell MOO as %1.").arg(Words::listed(listed))};
    if (std::ssize(wins) > count) {
        sentences << tr("Each other choice of letters on the way makes another board.");
    }
    if (withSeveral > 0) {
        sentences << tr("A board with several such lines counts once; she has %Ln of those.", nullptr,
                        withSeveral);
    }
    return Words::sentences(sentences);
}

QString WhyBoards::aboutDetours(std::span<const Board> wins) {
    std::map<QString, std::size_t> boardsWith;
    for (const Board win : wins) {
        for (int square = 0; square < Board::squares; ++square) {
            if (win.at(square) != Letter::None) {
                ++boardsWith[paperAt(win, square)];
            }
        }
    }
    QStringList optional;
    for (const auto& [paper, boards] : boardsWith) {
        if (boards < wins.size()) {
            optional << paper;
        }
    }
    if (optional.isEmpty()) {
        return tr("Every walk that wins writes the same letters.");
    }
    const QString papers = Words::listed(optional);
    if (wins.size() != std::size_t{1} << optional.size()) {
        return tr("Her boards differ in which of %1 she takes on the way, though not every choice is open to "
                  "her.")
            .arg(papers);
    }
    return optional.size() == 1
               ? tr("On the way she can take %1 or leave it.").arg(papers)
               : tr("On the way she can take or leave each of %1: %2 = %3 boards.")
                     .arg(papers,
                          QStringList(optional.size(), QStringLiteral("2")).join(QStringLiteral(" × ")),
                          Words::number(std::ssize(wins)));
}

QString WhyBoards::aboutMissing(const CowMaze& maze, const BoardPattern& pattern, const WhyNot& why) {
    const bool isOneBoard = std::ranges::count(pattern.squares, std::optional<Letter>()) == 0;
    const QString paper = QString::fromStdString(nameOf(why.paper));
    switch (why.kind) {
    case WhyNot::Kind::NoLine:
        return isOneBoard ? tr("No row, column or diagonal of this board reads MOO.")
                          : tr("With these squares, no row, column or diagonal can read MOO.");
    case WhyNot::Kind::WonBefore:
        return tr("It has MOO more than once. Whichever letter came last, she would have won before it, and "
                  "stopped.");
    case WhyNot::Kind::NoPaper: return tr("The maze has no paper %1.").arg(paper);
    case WhyNot::Kind::WalledOff: return tr("Walls cut her off from %1.").arg(paper);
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
        return tr("To reach %1 she must cross %2, where she has already won.")
            .arg(paper, anyOf(maze, why.winsOn));
    }
    if (why.winsOn.empty()) {
        return tr("To reach %1 she must cross %2, which writes a letter that does not belong on this board.")
            .arg(paper, anyOf(maze, why.spoilsOn));
    }
    return tr("To reach %1 she must cross %2, where she has already won, or %3, which writes a letter that "
              "does not belong on this board.")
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
    return names.isEmpty() ? last : tr("%1 or %2").arg(Words::commas(names), last);
}

} // namespace boomoo::app
