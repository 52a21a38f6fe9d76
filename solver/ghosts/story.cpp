// Everything here is read off the ghosts' *visits*: who stood on a node from when to when, and between which
// neighbours. Sorted by node and time, they tell who used a node while another ghost kept off it.
#include "ghosts/story.h"

#include <algorithm>
#include <set>

namespace boomoo {
namespace {

constexpr std::size_t mostEpisodes = 7; // The last episode is not counted in this.
constexpr std::size_t longestSiding = 6;

struct Stop {
    Node node;
    int first; ///< This is a time, not a step.
    int last;
    int ghost;
    Node from; ///< This is `noNode` at the start, as `to` is at the end.
    Node to;
};

bool has(std::span<const int> ghosts, int ghost) {
    return std::ranges::find(ghosts, ghost) != ghosts.end();
}

void addOnce(std::vector<int>& ghosts, int ghost) {
    if (!has(ghosts, ghost)) {
        ghosts.insert(std::ranges::upper_bound(ghosts, ghost), ghost);
    }
}

int lengthOf(const Episode& episode) {
    return episode.lastStep - episode.firstStep + 1;
}

class EpisodeFinder {
public:
    EpisodeFinder(const Team& team, const Plan& plan, Budget& budget)
        : m_team(team), m_plan(plan), m_budget(budget), m_asides(team.size()) {
        for (int ghost = 0; ghost < team.size(); ++ghost) {
            m_visits.push_back({nodeAt(ghost, 0), 0, 0, ghost, noNode, noNode});
            for (int time = 1; time <= plan.steps(); ++time) {
                budget.work.spend();
                if (const Node node = nodeAt(ghost, time); node == m_visits.back().node) {
                    m_visits.back().last = time;
                } else {
                    m_visits.back().to = node;
                    m_visits.push_back({node, time, time, ghost, m_visits.back().node, noNode});
                }
            }
        }
        std::ranges::sort(m_visits, {}, placeAndTime);
    }

    std::vector<Episode> tell() {
        findAsides();
        std::vector<Episode> story = findWalksAway();
        for (const std::vector<Episode>& asides : m_asides) {
            story.insert(story.end(), asides.begin(), asides.end());
        }
        addWaits(story);
        std::ranges::stable_sort(story, std::greater(), [](const Episode& episode) {
            return std::pair(episode.kind != Episode::Kind::Waits,
                             lengthOf(episode) + (episode.kind == Episode::Kind::StepsAside ? 10 : 0));
        });
        story.resize(std::min(story.size(), mostEpisodes));
        std::ranges::stable_sort(story, {}, &Episode::firstStep);
        if (const Episode ending = findEnding(); lengthOf(ending) > 0) {
            story.push_back(ending);
        }
        return story;
    }

private:
    static std::pair<Node, int> placeAndTime(const Stop& visit) { return {visit.node, visit.first}; }

    Node nodeAt(int ghost, int time) const { return m_team.graph.node(m_plan.paths[ghost][time]); }
    int stepsHome(int ghost, int time) const { return m_team.agents[ghost].distance[nodeAt(ghost, time)]; }
    /// The loss is 1 for a move away from the goal, 0 for a wait and -1 for a move towards it.
    int lossAt(int ghost, int step) const { return stepsHome(ghost, step) - stepsHome(ghost, step - 1); }

    bool isAside(int ghost, int step) const {
        const auto aside = std::ranges::lower_bound(m_asides[ghost], step, {}, &Episode::lastStep);
        return aside != m_asides[ghost].end() && aside->firstStep <= step;
    }

    bool isSiding(Node mouth, Node first) const {
        std::set<Node> seen{mouth, first};
        for (std::vector<Node> open{first}; !open.empty() && seen.size() <= longestSiding + 1;) {
            const Node node = open.back();
            open.pop_back();
            for (const Node next : m_team.graph.neighbours(node)) {
                if (next == mouth && node != first) {
                    return false;
                }
                if (seen.insert(next).second) {
                    open.push_back(next);
                }
            }
        }
        return seen.size() <= longestSiding + 1;
    }

    /// There is an episode if the ghost of this visit comes back the way that it left, and has let another
    /// pass.
    std::optional<Episode> asideFrom(std::vector<Stop>::const_iterator left) const {
        Episode aside{Episode::Kind::StepsAside,    left->last + 1, 0, {left->ghost}, {},
                      m_team.graph.cell(left->node)};
        auto next = left + 1;
        for (; next != m_visits.end() && next->node == left->node && next->ghost != left->ghost; ++next) {
            m_budget.work.spend();
            if (next->from != next->to && next->from != left->to && next->to != left->to) {
                addOnce(aside.others, next->ghost);
            }
        }
        if (next == m_visits.end() || next->node != left->node || next->from != left->to ||
            aside.others.empty()) {
            return std::nullopt;
        }
        aside.lastStep = next->first;
        aside.isInSiding = isSiding(left->node, left->to);
        for (int step = aside.firstStep; step <= aside.lastStep; ++step) {
            aside.waitsThere = aside.waitsThere || lossAt(left->ghost, step) == 0;
        }
        return aside;
    }

    /// If a ghost's episodes of stepping aside overlap, the one that ends first is kept.
    void findAsides() {
        std::vector<Episode> all;
        for (auto visit = m_visits.cbegin(); visit != m_visits.cend(); ++visit) {
            if (std::optional<Episode> aside = asideFrom(visit)) {
                all.push_back(std::move(*aside));
            }
        }
        std::ranges::stable_sort(all, {}, &Episode::lastStep);
        for (Episode& aside : all) {
            if (std::vector<Episode>& own = m_asides[aside.ghosts.front()];
                own.empty() || own.back().lastStep < aside.firstStep) {
                own.push_back(std::move(aside));
            }
        }
    }

    bool passesAfter(int ghost, int step) const {
        return std::ranges::any_of(m_asides, [&](const std::vector<Episode>& asides) {
            return std::ranges::any_of(asides, [&](const Episode& aside) {
                return aside.lastStep > step && (has(aside.ghosts, ghost) || has(aside.others, ghost));
            });
        });
    }

    /// Ghosts that walk away at about the same time share an episode, which keeps their common steps.
    static void merge(std::vector<Episode>& walks, Episode walk) {
        for (Episode& other : walks) {
            const int first = std::max(walk.firstStep, other.firstStep);
            const int last = std::min(walk.lastStep, other.lastStep);
            if (other.leadsToPassing == walk.leadsToPassing &&
                2 * (last - first + 1) > std::max(lengthOf(walk), lengthOf(other))) {
                other.firstStep = first;
                other.lastStep = last;
                addOnce(other.ghosts, walk.ghosts.front());
                return;
            }
        }
        walks.push_back(std::move(walk));
    }

    std::vector<Episode> findWalksAway() const {
        std::vector<Episode> walks;
        for (int ghost = 0; ghost < m_team.size(); ++ghost) {
            for (int step = 1; step <= m_plan.steps(); ++step) {
                const int first = step;
                while (step <= m_plan.steps() && lossAt(ghost, step) > 0 && !isAside(ghost, step)) {
                    ++step;
                }
                if (step > first) {
                    m_budget.work.spend(walks.size());
                    merge(walks, {.kind = Episode::Kind::WalksAway,
                                  .firstStep = first,
                                  .lastStep = step - 1,
                                  .ghosts = {ghost},
                                  .leadsToPassing = passesAfter(ghost, step - 1)});
                }
            }
        }
        return walks;
    }

    void addWaits(std::vector<Episode>& story) const {
        for (const Stop& stay : m_visits) {
            if (stay.last == stay.first || stay.to == noNode || isAside(stay.ghost, stay.last)) {
                continue;
            }
            Episode wait{Episode::Kind::Waits,      stay.first + 1, stay.last, {stay.ghost}, {},
                         m_team.graph.cell(stay.to)};
            // The ghost's own next visit is the first there after the wait.
            const auto own =
                std::ranges::lower_bound(m_visits, std::pair(stay.to, stay.last + 1), {}, placeAndTime);
            for (auto other = std::make_reverse_iterator(own);
                 other != m_visits.rend() && other->node == stay.to && other->last >= wait.firstStep;
                 ++other) {
                addOnce(wait.others, other->ghost);
            }
            // A ghost that rests on its goal is not waiting.
            if (!wait.others.empty() && stay.node != m_team.agents[stay.ghost].goal) {
                story.push_back(std::move(wait));
            }
        }
    }

    Episode findEnding() const {
        Episode ending{Episode::Kind::GoesHome, m_plan.steps() + 1, m_plan.steps()};
        const auto isStraight = [this](int step) {
            for (int ghost = 0; ghost < m_team.size(); ++ghost) {
                if (lossAt(ghost, step) >= 0 && stepsHome(ghost, step) > 0) {
                    return false;
                }
            }
            return true;
        };
        while (ending.firstStep > 1 && isStraight(ending.firstStep - 1)) {
            --ending.firstStep;
        }
        for (int ghost = 0; ghost < m_team.size() && m_plan.steps() > 0; ++ghost) {
            if (lossAt(ghost, m_plan.steps()) < 0) {
                ending.ghosts.push_back(ghost);
            }
        }
        return ending;
    }

    const Team& m_team;
    const Plan& m_plan;
    Budget& m_budget;
    std::vector<Stop> m_visits;
    std::vector<std::vector<Episode>> m_asides; ///< Each ghost has a list, in order of time.
};

} // namespace

std::vector<Episode> storyOf(const Team& team, const Plan& plan, Budget& budget) {
    return EpisodeFinder(team, plan, budget).tell();
}

} // namespace boomoo
