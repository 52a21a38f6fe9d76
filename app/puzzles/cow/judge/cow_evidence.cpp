#include "puzzles/cow/judge/cow_evidence.h"

#include "kit/controls.h"
#include "model/words.h"
#include "modes/judge/disputed_track.h"
#include "puzzles/cow/gallery.h"
#include "puzzles/cow/walk_track.h"

#include <boomoo/experimental/cow_position.h>

namespace boomoo::app {
namespace {

constexpr std::size_t mostRightBoards = 60;

class CowEvidence : public Evidence {
    Q_DECLARE_TR_FUNCTIONS(CowEvidence)

public:
    CowEvidence(std::shared_ptr<const CowMaze> maze, const std::optional<WrongRule>& rule, const Theme& theme)
        : m_maze(std::move(maze)), m_heading(makeParagraph({}, "strong")), m_gallery(new Gallery(theme)) {
        m_heading->setObjectName("boardsHeading");
        setLayout(makeColumn({m_heading, m_gallery}, 4));
        connect(m_gallery, &PaintedList::rowPicked, this, &CowEvidence::play);
        job().start(
            [maze = m_maze, rule](const Job::Worker& worker) {
                return rule ? disputedBoards(*maze, *rule, {.stop = worker.stop})
                            : rightBoards(*maze, {.stop = worker.stop});
            },
            [this](Boards boards) { offer(std::move(boards)); });
    }

private:
    struct Boards {
        QString heading;
        std::vector<std::pair<DisputedWin, QString>> wins; ///< Each win is paired with its caption.
    };

    static Boards disputedBoards(const CowMaze& maze, const WrongRule& rule, const Control& control) {
        const WinDifference difference = winDifference(rule, maze, control);
        QStringList sentences;
        if (difference.addedCount > 0) {
            sentences << tr("It adds %Ln board(s).", nullptr, difference.addedCount);
        }
        if (difference.missedCount > 0) {
            sentences << tr("It misses %Ln board(s).", nullptr, difference.missedCount);
        }
        Boards boards{Words::sentences(sentences)};
        for (const DisputedWin& win : difference.added) {
            boards.wins.emplace_back(win, tr("added"));
        }
        for (const DisputedWin& win : difference.missed) {
            boards.wins.emplace_back(win, tr("missed"));
        }
        return boards;
    }

    static Boards rightBoards(const CowMaze& maze, const Control& control) {
        std::vector<Board> wins = solve(maze, control).wins;
        Boards boards{wins.empty() ? tr("She cannot win here.") : tr("She can win on these boards:")};
        if (wins.size() > mostRightBoards) {
            wins.resize(mostRightBoards);
            boards.heading = tr("Some of the boards on which she can win:");
        }
        for (const Path& walk : shortestWalks(maze, wins, control).paths) {
            if (!walk.empty()) {
                boards.wins.push_back(
                    {{walk, boardsAlong(maze, walk)}, Words::steps(static_cast<int>(walk.size()) - 1)});
            }
        }
        return boards;
    }

    void offer(Boards boards) {
        m_boards = std::move(boards);
        m_heading->setText(m_boards.heading);
        m_gallery->setEntries(static_cast<int>(m_boards.wins.size()), [this](int row) {
            return Gallery::Entry{m_boards.wins[row].first.boards.back(), m_boards.wins[row].second};
        });
        m_gallery->setVisible(!m_boards.wins.empty());
        if (!m_boards.wins.empty()) {
            play(0);
        }
    }

    void play(int row) {
        const DisputedWin& win = m_boards.wins[row].first;
        m_gallery->setChosenRow(row);
        setTrack(std::make_shared<DisputedTrack<WalkTrack>>(win.disputes, m_maze, win.walk, win.boards));
    }

    std::shared_ptr<const CowMaze> m_maze;
    QLabel* m_heading;
    Gallery* m_gallery;
    Boards m_boards;
};

} // namespace

Evidence* makeCowEvidence(const std::shared_ptr<const CowMaze>& maze, const std::optional<WrongRule>& rule,
                          const Theme& theme) {
    return new CowEvidence(maze, rule, theme);
}

} // namespace boomoo::app
