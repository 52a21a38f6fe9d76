#include "puzzles/ghosts/search/neighbour_stage.h"

#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/search/neighbour_picture.h"

#include <QLocale>
#include <QProgressBar>

#include <cmath>

namespace boomoo::app {
namespace {

constexpr std::size_t mostListedGhosts = 4;
constexpr int movesOfOneGhost = 5;

} // namespace

NeighbourStage::NeighbourStage(const Workbench& bench)
    : Stage(bench),
      m_maze(ghostMaze(bench.document().maze())),
      m_headline(new Headline(tr("Search"))),
      m_lists(makeParagraph({}, "strong")),
      m_pointed(makeLines(2, "muted")) {
    m_lists->setObjectName("neighbourLists");
    m_pointed->setObjectName("pointedList");
    m_headline->set(tr("Neighbours"),
                    tr("A cell's list holds the cell itself, and the floor cells beside it."));
    QWidget* counts = makeCounts();
    for (QWidget* part : std::initializer_list<QWidget*>{m_headline, m_lists, m_pointed, counts}) {
        column().addWidget(part);
    }
    counts->setVisible(view().variant == Counts);
    if (!bench.model.page() || bench.model.page()->view.variant < Lists) {
        // The new view replaces this stage, so it must wait until the click is over.
        column().addWidget(makeButton(
            "backToSearch", tr("Back to the search"), this,
            [&model = bench.model] {
                QMetaObject::invokeMethod(
                    &model, [&model] { model.setView({Mode::Search}); }, Qt::QueuedConnection);
            },
            "link"));
    }
    column().addStretch(1);
    connect(m_headline, &Headline::stopClicked, this, &NeighbourStage::stop);

    const auto work = [this, maze = m_maze, limits = searchLimits()](const Job::Worker& worker) {
        Tally tally = count(*maze, worker.withStop(limits), partsOfWork.front());
        if (tally.search.isPart) {
            worker.post([this, tally] { take(tally); });
            tally = count(*maze, worker.withStop(limits), partsOfWork.back());
        }
        return tally;
    };
    m_counting.start(work, [this](const Tally& tally) {
        take(tally);
        emit busyChanged();
    });
}

QWidget* NeighbourStage::makeCounts() {
    QBoxLayout* counts = makeColumn({makeLabel(tr("Joint moves tried"), "heading")});
    for (int way = 0; way < 2; ++way) {
        m_counts[way] = makeParagraph();
        m_counts[way]->setObjectName(way == 0 ? "withoutLists" : "withLists");
        m_bars[way] = new QProgressBar;
        m_bars[way]->setTextVisible(false);
        counts->addWidget(m_counts[way]);
        counts->addWidget(m_bars[way]);
    }
    m_summary = makeParagraph({}, "muted");
    counts->addWidget(m_summary);
    return makeGroup(counts);
}

NeighbourStage::Tally NeighbourStage::count(const GhostMaze& maze, const Control& control,
                                            std::uint64_t mostWork) {
    Tally tally{recordSearch(maze, Algorithm::BreadthFirst, control, mostWork)};
    if (const SearchRecord* record = tally.search.record.get()) {
        tally.withoutLists = record->expansionCount() * std::pow(movesOfOneGhost, maze.ghosts.size());
        for (int expansion = 0; expansion < record->expansionCount(); ++expansion) {
            double moves = 1;
            for (const int number : record->tupleOf(record->expanded(expansion))) {
                moves *= static_cast<double>(neighboursOf(maze.grid, record->cellOf(number)).size());
            }
            tally.withLists += moves;
        }
    }
    return tally;
}

void NeighbourStage::take(const Tally& tally) {
    m_headline->setBusy(tally.search.isPart);
    if (!tally.search.record) {
        m_lists->setText(whyCutShort(tally.search.reason));
        return;
    }
    m_record = tally.search.record;
    setTrack(std::make_shared<NeighbourPicture>(m_maze, m_record));
    QStringList lists;
    for (const Ghost& ghost :
         std::span(m_maze->ghosts).first(std::min(m_maze->ghosts.size(), mostListedGhosts))) {
        lists << tr("Ghost %1: %2").arg(QChar(ghost.letter), listOf(*ghost.start));
    }
    m_lists->setText(lists.join(u'\n'));
    pointer({Pointer::Kind::Leave});

    const auto written = [](double moves) { return QLocale().toString(moves, 'g', 15); };
    m_counts[0]->setText(tr("With all five moves of each ghost: %1").arg(written(tally.withoutLists)));
    m_counts[1]->setText(tr("With the lists: %1").arg(written(tally.withLists)));
    m_bars[0]->setValue(100);
    m_bars[1]->setValue(qRound(100 * tally.withLists / std::max(tally.withoutLists, 1.0)));
    m_summary->setText(Words::sentences(
        {tr("Both count all joint moves from the %Ln state(s) that breadth-first search expands on this "
            "maze.",
            nullptr, m_record->expansionCount()),
         tally.search.reason == Reason::None ? QString() : whyCutShort(tally.search.reason)}));
}

bool NeighbourStage::pointer(const Pointer& event) {
    const bool isOnFloor =
        m_record && event.kind != Pointer::Kind::Leave && m_maze->grid.isFloor(event.cell());
    m_pointed->setText(isOnFloor ? listOf(event.cell()) : tr("Point at a cell to see its list."));
    return false;
}

QString NeighbourStage::listOf(Cell cell) const {
    QStringList numbers;
    for (const Cell neighbour : neighboursOf(m_maze->grid, cell)) {
        numbers << QString::number(m_record->numberOf(neighbour));
    }
    return tr("cell %1 has the list {%2}").arg(numbers.front(), numbers.join(QStringLiteral(", ")));
}

} // namespace boomoo::app
