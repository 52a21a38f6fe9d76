#include "puzzles/ghosts/search/race_track.h"

#include "model/words.h"

#include <QLocale>

#include <algorithm>

namespace boomoo::app {
namespace {

/// At its usual speed a race takes no longer than a plan of this many steps.
constexpr int longestInSteps = 80;
constexpr double picturesShare = 0.6;
constexpr double mostSpread = 4;

QString memoryText(std::uint64_t bytes) {
    return QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 0);
}

QString timeText(std::chrono::duration<double, std::milli> time) {
    return RaceTrack::tr("%1 ms").arg(time.count() < 10 ? QString::number(time.count(), 'f', 2)
                                                        : Words::number(qRound64(time.count())));
}

QString answerText(const SearchRecord& record) {
    switch (record.result()) {
    case SearchRecord::Result::Found: return Words::steps(record.plan().steps());
    case SearchRecord::Result::Impossible: return RaceTrack::tr("impossible");
    case SearchRecord::Result::CutShort: break;
    }
    return RaceTrack::tr("cut short");
}

QString answerText(const GhostSolution& solution) {
    return solution.status == GhostSolution::Status::Optimal      ? Words::steps(solution.lowerBound)
           : solution.status == GhostSolution::Status::Impossible ? RaceTrack::tr("impossible")
                                                                  : RaceTrack::tr("cut short");
}

} // namespace

RaceTrack::RaceTrack(const std::shared_ptr<const GhostMaze>& maze,
                     const std::vector<RecordedSearch>& searches, std::optional<SolverRun> solverRun,
                     const std::shared_ptr<const TableChoice>& choice)
    : m_solverRun(std::move(solverRun)), m_chart(searches) {
    int recorded = std::numeric_limits<int>::max();
    for (const RecordedSearch& search : searches) {
        const SearchClock clock(search, Stride::State);
        m_runners.push_back({std::make_shared<SearchTrack>(maze, clock, choice != nullptr),
                             choice ? std::make_shared<SearchTable>(maze, choice, clock) : nullptr});
        m_steps = std::max(m_steps, search.record->expansionCount());
        m_isGrowing = m_isGrowing || search.isPart;
        recorded = search.isPart ? std::min(recorded, search.record->expansionCount()) : recorded;
    }
    m_steps = std::min(m_steps, recorded);
}

int RaceTrack::pace() const {
    return 1 + m_steps / longestInSteps;
}

QString RaceTrack::caption(int step) const {
    QStringList sentences;
    for (const SearchRecord* record : finishedAt(step)) {
        sentences << tr("%1 is done after %Ln state(s).", nullptr, record->expansionCount())
                         .arg(TextbookSearch::of(record->algorithm()).label);
    }
    return sentences.isEmpty() ? TextbookSearch::aboutRace() : Words::sentences(sentences);
}

Legend RaceTrack::legend(const Theme& theme) const {
    // The legend of a search with two sides has every sign.
    const auto fullest = std::ranges::max_element(
        m_runners, {}, [](const Runner& runner) { return runner.record().hasTwoSides(); });
    return Exhibit{fullest->track, fullest->table}.legend(theme);
}

void RaceTrack::paint(Scene& scene, double time) const {
    const int step = qRound(time);
    const double gap = scene.textUnits(10);
    // The race spreads into room that is left over on both sides.
    const double spare =
        std::clamp(std::min(-scene.visible().left(), scene.visible().right() - bounds().width()) - 2 * gap,
                   0.0, mostSpread);
    const QRectF whole = QRectF({}, bounds()).adjusted(-spare, 0, spare, 0);
    const double width = (whole.width() - 2 * gap) / std::ssize(m_runners);
    const double height = picturesShare * whole.height();
    for (int runner = 0; runner < std::ssize(m_runners); ++runner) {
        paintRunner(scene, QRectF(whole.left() + runner * (width + gap), 0, width, height), runner, step);
    }
    const double figuresWidth = std::min(scene.textUnits(350), 0.6 * whole.width());
    const QRectF below(whole.left(), height + gap, whole.width(), whole.height() - height - gap);
    m_chart.paint(scene, below.adjusted(0, 0, -figuresWidth - gap, 0), step);
    paintFigures(scene, below.adjusted(below.width() - figuresWidth, 0, 0, 0), step);
}

std::vector<Track::Lane> RaceTrack::lanes(const Theme& theme) const {
    std::vector<Lane> lanes(m_runners.size());
    for (int lane = 0; lane < std::ssize(lanes); ++lane) {
        lanes[lane] = {QString::number(lane + 1), m_runners[lane].entry().colourIn(theme)};
    }
    return lanes;
}

void RaceTrack::paintLane(const LaneView& view, int lane) const {
    const double end = std::min(m_runners[lane].record().expansionCount(), m_steps);
    view.painter.setPen(Qt::NoPen);
    // All bars are equally long, so that they do not give away which search wins.
    for (const auto& [until, opacity] :
         {std::pair(1.0 * m_steps, 0.15), std::pair(std::min(end, view.time), 1.0)}) {
        view.painter.setBrush(faded(m_runners[lane].entry().colourIn(view.theme), opacity));
        view.painter.drawRoundedRect(QRectF(view.rect.left(), view.rect.center().y() - 4,
                                            std::max(view.xOf(until) - view.rect.left(), 2.0), 8),
                                     4, 4);
    }
}

QList<QStringList> RaceTrack::figuresAt(int step) const {
    QList<QStringList> rows{{tr("Search"), tr("Expanded"), tr("Answer"), tr("Time"), tr("Memory")}};
    for (const Runner& runner : m_runners) {
        const RecordedSearch& search = runner.track->clock().search();
        rows << QStringList{runner.entry().label,
                            Words::number(std::min(step, runner.record().expansionCount()))};
        if (runner.isOver(step)) {
            rows.back() << answerText(runner.record()) << timeText(search.time)
                        << memoryText(search.peakBytes);
        }
    }
    if (m_solverRun) {
        rows << QStringList{tr("BooMoo"), tr("–"), answerText(m_solverRun->solution),
                            timeText(m_solverRun->time), memoryText(m_solverRun->solution.peakBytes)};
    }
    return rows;
}

QString RaceTrack::standingAt(int step) const {
    const std::vector<const SearchRecord*> finished = finishedAt(step);
    if (finished.empty()) {
        return tr("Which expands the fewest states?");
    }
    return finished.size() > 1 && finished[0]->expansionCount() == finished[1]->expansionCount()
               ? tr("A tie for first place")
               : tr("%1 is done first").arg(TextbookSearch::of(finished.front()->algorithm()).label);
}

std::vector<const SearchRecord*> RaceTrack::finishedAt(int step) const {
    std::vector<const SearchRecord*> finished;
    for (const Runner& runner : m_runners) {
        if (runner.isOver(step) && runner.record().result() != SearchRecord::Result::CutShort) {
            finished.push_back(&runner.record());
        }
    }
    std::ranges::stable_sort(finished, {}, &SearchRecord::expansionCount);
    return finished;
}

void RaceTrack::paintRunner(Scene& scene, const QRectF& area, int runner, int step) const {
    const auto& [track, table] = m_runners[runner];
    const TextbookSearch search = m_runners[runner].entry();
    scene.label(tr("%1  %2").arg(runner + 1).arg(search.label),
                {area.center().x(), area.top() + scene.textUnits(2)},
                {search.colourIn(scene.theme()), 13, Qt::AlignTop, true});
    const QRectF place = area.adjusted(0, scene.textUnits(20), 0, 0);
    const int time = m_runners[runner].isOver(step) ? track->steps() : step;
    if (place.isEmpty()) {
        return;
    }
    Scene inside(scene, place, table ? table->bounds() : track->bounds());
    if (table) {
        table->paint(inside, time);
    } else {
        track->paintBackground(inside);
        track->paint(inside, time);
    }
}

void RaceTrack::paintFigures(Scene& scene, const QRectF& area, int step) const {
    // The columns end here, in pixels at the usual text size. Those that do not fit are left out.
    constexpr std::array edges{0, 150, 215, 280, 335};
    const Theme& theme = scene.theme();
    const double pixel = scene.textUnits(1);
    // The headings and BooMoo's own solver have a row each.
    const double pitch = std::min(area.height() / (std::ssize(m_runners) + 2), 26 * pixel);
    const QList<QStringList> rows = figuresAt(step);
    for (int row = 0; row < rows.size(); ++row) {
        const double y = area.top() + (row + 0.5) * pitch;
        const bool isRunner = row > 0 && row <= std::ssize(m_runners);
        scene.fill(QRectF(area.left(), y + pitch / 2, area.width(), pixel), theme.line);
        if (isRunner) {
            QPainter& painter = scene.painter();
            painter.save();
            painter.translate(area.left() + 8 * pixel, y);
            painter.scale(12 * pixel, 12 * pixel);
            const TextbookSearch search = m_runners[row - 1].entry();
            lineSign(search.colourIn(theme), search.dashes)(painter);
            painter.restore();
        }
        const auto columns =
            std::ranges::count_if(edges, [&](int edge) { return edge * pixel <= area.width(); });
        const double stretch = area.width() / std::max(edges[columns - 1], 1);
        for (int column = 0; column < std::min<qsizetype>(columns, rows[row].size()); ++column) {
            scene.label(rows[row][column],
                        {area.left() + (column == 0 ? 20 * pixel : edges[column] * stretch), y},
                        {isRunner ? theme.text : theme.muted, 11,
                         column == 0 ? Qt::AlignLeft : Qt::AlignRight, row == 0});
        }
    }
}

} // namespace boomoo::app
