#include "core/block_vector.h"
#include "core/budget.h"
#include "cow/board_bits.h"

#include <boomoo/experimental/cow_search.h>
#include <boomoo/problems.h>

#include <algorithm>
#include <limits>

namespace boomoo {
namespace {

using Kind = DepthFirstRecord::Event::Kind;

constexpr int eventsBetweenCheckpoints = 1 << 17;

} // namespace

/// These parts of a record take their memory from the search's budget.
struct DepthFirstRecord::Tables {
    explicit Tables(const Control& control) : budget(control) {}

    Budget budget;
    BlockVector<Event> events{budget.memory};
    std::pmr::vector<std::pmr::vector<Cell>> stacks{&budget.memory}; ///< Each checkpoint has one.
};

DepthFirstRecord::DepthFirstRecord(CowMaze maze, const Control& control, std::uint64_t mostWork)
    : m_maze(std::move(maze)),
      m_tables(std::make_unique<Tables>(control)),
      m_writes(m_maze.grid.width() * m_maze.grid.height()) {
    for (const auto& [cell, paper] : m_maze.papers) {
        m_writes[m_maze.grid.index(cell)] = BoardBits::of(paper);
    }
    Budget& budget = m_tables->budget;
    m_limit = budget.run([&] { m_isPart = !budget.work.within(mostWork, [this] { search(); }); });
}

DepthFirstRecord::~DepthFirstRecord() = default;

int DepthFirstRecord::eventCount() const {
    return static_cast<int>(m_tables->events.size());
}

DepthFirstRecord::Event DepthFirstRecord::event(int number) const {
    return m_tables->events[number];
}

void DepthFirstRecord::seekFirst(Moment& moment, const std::function<bool(const Counts&)>& isReached) const {
    const auto checkpoint =
        std::ranges::partition_point(m_checkpoints, std::not_fn(isReached)) - m_checkpoints.begin() - 1;
    if (checkpoint < 0) {
        moment = start();
    } else if (moment.events / eventsBetweenCheckpoints != checkpoint) {
        moment = m_checkpoints[checkpoint];
        moment.stack.assign(m_tables->stacks[checkpoint].begin(), m_tables->stacks[checkpoint].end());
    }
    while (moment.events > 0 && isReached(moment)) {
        apply(moment, m_tables->events[moment.events - 1], false);
    }
    while (moment.events < eventCount() && !isReached(moment)) {
        apply(moment, m_tables->events[moment.events], true);
    }
}

void DepthFirstRecord::search() {
    // Each board has the cells on which the cow has stood with it.
    std::pmr::vector<std::pmr::vector<bool>> seen(std::size_t{1} << BoardBits::width,
                                                  &m_tables->budget.memory);
    const auto markSeen = [&](Cell cell, std::uint32_t board) {
        seen[board].resize(m_writes.size());
        const bool wasSeen = seen[board][m_maze.grid.index(cell)];
        seen[board][m_maze.grid.index(cell)] = true;
        return wasSeen;
    };
    struct Frame {
        Event entry;
        std::size_t tried;
    };
    std::vector<Frame> frames(1);
    Moment now = start();
    markSeen(*m_maze.cow, 0);
    while (frames.size() > 1 || frames.back().tried < directions.size()) {
        if (frames.back().tried == directions.size()) {
            Event back = frames.back().entry;
            back.kind = Kind::Back;
            record(now, back);
            frames.pop_back();
            continue;
        }
        const auto direction = static_cast<std::uint8_t>(frames.back().tried++);
        const Cell next = now.stack.back() + directions[direction];
        if (!m_maze.grid.isFloor(next)) {
            continue;
        }
        const std::uint32_t before = BoardBits::of(now.board);
        const std::uint32_t after = before | (m_writes[m_maze.grid.index(next)] & ~BoardBits::filled(before));
        const bool isNewBoard = seen[after].empty();
        const Event event{markSeen(next, after) ? Kind::Skip : Kind::Enter, direction, after != before};
        record(now, event);
        if (event.kind == Kind::Enter) {
            const bool wins = event.writes && now.board.wins();
            frames.push_back({event, wins ? directions.size() : 0});
            if (isNewBoard) {
                m_boards.push_back({now, now.board});
            }
            if (wins && isNewBoard) {
                m_wins.push_back({now, now.board});
            }
        }
    }
}

void DepthFirstRecord::record(Moment& now, Event event) {
    m_tables->budget.work.spend();
    if (now.events == std::numeric_limits<int>::max() / 2) {
        throw OverLimit();
    }
    if (now.events % eventsBetweenCheckpoints == 0) {
        m_tables->stacks.emplace_back(now.stack.begin(), now.stack.end());
        m_checkpoints.push_back({now, {}, now.board, now.writes});
    }
    m_tables->events.append(event);
    apply(now, event, true);
}

void DepthFirstRecord::apply(Moment& moment, Event event, bool forwards) const {
    const int change = forwards ? 1 : -1;
    moment.events += change;
    if (event.kind == Kind::Skip) {
        moment.skips += change;
        return;
    }
    moment.states += event.kind == Kind::Enter ? change : 0;
    const bool goesDeeper = (event.kind == Kind::Enter) == forwards;
    if (goesDeeper) {
        moment.stack.push_back(moment.stack.back() + directions[event.direction]);
    }
    if (event.writes) {
        moment.board = BoardBits::toBoard(BoardBits::of(moment.board) ^
                                          m_writes[m_maze.grid.index(moment.stack.back())]);
        if (goesDeeper) {
            moment.writes.push_back(static_cast<int>(moment.stack.size()) - 1);
        } else {
            moment.writes.pop_back();
        }
    }
    if (!goesDeeper) {
        moment.stack.pop_back();
    }
}

std::shared_ptr<const DepthFirstRecord> recordSearch(const CowMaze& maze, const Control& control,
                                                     std::uint64_t mostWork) {
    return unfinishedParts(maze).empty() ? std::make_shared<DepthFirstRecord>(maze, control, mostWork)
                                         : nullptr;
}

} // namespace boomoo
