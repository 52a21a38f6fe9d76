#include "puzzles/ghosts/search/comparison.h"

#include "kit/form_dialog.h"
#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/ghosts/search/depth_chart.h"

#include <QElapsedTimer>
#include <QGridLayout>

namespace boomoo::app {
namespace {

constexpr int plainSearches = 3;

class Comparison : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    Comparison(const Workbench& bench, std::shared_ptr<const GhostMaze> maze)
        : FormDialog(bench.window, tr("The searches compared"), {}),
          m_maze(std::move(maze)),
          m_chart(new DepthChart(bench.theme)),
          m_table(new QGridLayout) {
        setObjectName("comparison");
        m_table->setHorizontalSpacing(12);
        setRow(-1, {tr("Search"), tr("Answer"), tr("States"), tr("Memory"), tr("Time")}, "heading");
        for (int row = 0; row <= plainSearches; ++row) {
            setRow(row,
                   {row < plainSearches ? nameOf(static_cast<Algorithm>(row)) : tr("BooMoo's solver"),
                    tr("waiting"),
                    {},
                    {},
                    {}},
                   "");
            if (row < plainSearches) {
                m_table->addWidget(makeSwatch(m_chart->penOf(row)), row + 1, 0);
            }
        }
        form().addRow(m_chart);
        form().addRow(m_table);
        form().addRow(makeParagraph(
            tr("BooMoo's solver mostly plans one ghost at a time, so its states cannot be compared."),
            "muted"));
        run(0);
    }

private:
    struct Figures {
        QString answer;
        std::optional<int> states;
        std::uint64_t bytes = 0;
        qint64 nanoseconds = 0;
        std::vector<QPolygonF> lines;
    };

    static Figures measurePlain(const GhostMaze& maze, Algorithm algorithm, const Control& control) {
        QElapsedTimer clock;
        clock.start();
        const RecordedSearch search = recordSearch(maze, algorithm, control);
        Figures figures{tr("too large"), 0, search.peakBytes, clock.nsecsElapsed()};
        const SearchRecord* record = search.record.get();
        if (record == nullptr) {
            return figures;
        }
        const bool isFound = record->result() == SearchRecord::Result::Found;
        if (search.reason == Reason::None) {
            figures.answer = isFound ? Words::steps(record->plan().steps()) : tr("impossible");
        }
        figures.states = record->stateCount();
        const std::vector<int> fromStart = record->statesByDepth(Side::Start);
        const std::vector<int> fromGoal =
            algorithm == Algorithm::Bidirectional ? record->statesByDepth(Side::Goal) : std::vector<int>();
        const auto goalDepth =
            isFound ? record->plan().steps() : std::ssize(fromStart) + std::ssize(fromGoal);
        figures.lines.resize(2);
        for (int depth = 0; depth < std::ssize(fromStart); ++depth) {
            figures.lines[0] << QPointF(depth, fromStart[depth]);
        }
        for (int depth = 0; depth < std::ssize(fromGoal); ++depth) {
            figures.lines[1] << QPointF(goalDepth - depth, fromGoal[depth]);
        }
        return figures;
    }

    static Figures measureTuned(const GhostMaze& maze, const Control& control) {
        QElapsedTimer clock;
        clock.start();

        const GhostSolution solution = solve(maze, control);
        const QString answer = solution.status == GhostSolution::Status::Optimal
                                   ? Words::steps(solution.lowerBound)
                               : solution.status == GhostSolution::Status::Impossible ? tr("impossible")
                                                                                      : tr("too large");
        return {answer, std::nullopt, solution.peakBytes, clock.nsecsElapsed()};
    }

    static QLabel* makeSwatch(const QPen& pen) {
        QPixmap pixmap(72, 16);
        pixmap.setDevicePixelRatio(2);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(pen);
        painter.drawLine(2, 4, 34, 4);
        painter.end();
        auto* label = new QLabel;
        label->setPixmap(pixmap);
        label->setFixedWidth(36);
        return label;
    }

    void setRow(int row, const QStringList& texts, const char* role) {
        for (int column = 1; column <= texts.size(); ++column) {
            QLabel* label = makeLabel(texts[column - 1], role);
            label->setObjectName(QStringLiteral("cell%1-%2").arg(row).arg(column));
            label->setAlignment(column > 1 ? Qt::AlignRight : Qt::AlignLeft);
            m_table->addWidget(label, row + 1, column);
            m_table->setColumnStretch(column, 1);
        }
    }

    void setCell(int row, int column, const QString& text) {
        static_cast<QLabel*>(m_table->itemAtPosition(row + 1, column)->widget())->setText(text);
    }

    void run(int row) {
        setCell(row, 2, tr("running…"));
        const auto work = [maze = m_maze, row, limits = searchLimits()](const Job::Worker& worker) {
            return row < plainSearches
                       ? measurePlain(*maze, static_cast<Algorithm>(row), worker.obeying(limits))
                       : measureTuned(*maze, worker.obeying(limits));
        };
        m_job.start(work, [this, row](const Figures& figures) {
            const double milliseconds = figures.nanoseconds / 1e6;
            setCell(row, 2, figures.answer);
            setCell(row, 3, figures.states ? Words::number(*figures.states) : tr("–"));
            setCell(row, 4, QLocale::c().formattedDataSize(static_cast<qint64>(figures.bytes), 1));
            setCell(row, 5,
                    tr("%1 ms").arg(milliseconds < 10 ? QString::number(milliseconds, 'f', 2)
                                                      : Words::number(qRound64(milliseconds))));
            for (const QPolygonF& line : figures.lines) {
                m_chart->add({line, row});
            }
            if (row < plainSearches) {
                run(row + 1);
            }
        });
    }

    std::shared_ptr<const GhostMaze> m_maze;
    DepthChart* m_chart;
    QGridLayout* m_table;
    Job m_job{[this](const QString& cause) { form().addRow(makeParagraph(cause)); }};
};

} // namespace

QString nameOf(Algorithm algorithm) {
    return std::array{Comparison::tr("Breadth-first"), Comparison::tr("Bidirectional"),
                      Comparison::tr("A*")}[static_cast<int>(algorithm)];
}

void showComparison(const Workbench& bench, std::shared_ptr<const GhostMaze> maze) {
    (new Comparison(bench, std::move(maze)))->open();
}

} // namespace boomoo::app
