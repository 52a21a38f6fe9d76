#include "model/variants.h"

#include "model/settings.h"

namespace boomoo::app {
namespace {

using namespace std::chrono_literals;

/// Every cell first gets a short try, so that a few hard ones do not hold up the picture.
constexpr std::array<std::chrono::duration<double>, 2> tries{100ms, 10s};
constexpr auto timeBetweenPosts = 40ms;

} // namespace

void Variants::setMaze(MazePtr maze) {
    if (maze != m_maze) {
        m_maze = std::move(maze);
        m_known.clear();
        stop();
    }
}

void Variants::want(std::vector<Cell> cells) {
    std::erase_if(cells, [this](Cell cell) {
        const auto found = m_known.find(cell);
        return found != m_known.end() && found->second.outcome != Variant::Outcome::Unknown;
    });
    if (!m_maze || cells.empty()) {
        stop();
        return;
    }
    const auto work = [this, maze = m_maze, cells = std::move(cells),
                       limits = settings::limits()](const Job::Worker& worker) {
        std::vector<Variant> batch;
        auto lastPost = std::chrono::steady_clock::now();
        std::vector<Cell> open = cells;
        for (const auto time : tries) {
            Control control = worker.withStop(limits);
            control.timeLimit = std::min(time, control.timeLimit);
            std::vector<Cell> unknown;
            const auto report = [&](const Variant& variant) {
                if (variant.outcome == Variant::Outcome::Unknown) {
                    unknown.push_back(variant.cell);
                }
                batch.push_back(variant);
                if (const auto now = std::chrono::steady_clock::now(); now - lastPost > timeBetweenPosts) {
                    lastPost = now;
                    worker.post([this, found = std::exchange(batch, {})] { take(found); });
                }
            };
            if (!open.empty() &&
                std::visit([&](const auto& one) { return whatIf(one, open, control, report); }, *maze) ==
                    Reason::None) {
                open = std::move(unknown);
            }
        }
        return batch;
    };
    m_job.start(work, [this](const std::vector<Variant>& last) { take(last); });
    emit changed();
}

void Variants::stop() {
    m_job.cancel();
    emit changed();
}

void Variants::take(const std::vector<Variant>& variants) {
    for (const Variant& variant : variants) {
        m_known[variant.cell] = variant;
    }
    emit changed();
}

} // namespace boomoo::app
