#include "modes/judge/class_table.h"

#include "kit/keys.h"
#include "model/words.h"
#include "render/lettering.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace boomoo::app {
namespace {

/// Contests in every language use these abbreviations.
QString abbreviationOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Passed: return QStringLiteral("✓");
    case Verdict::WrongAnswer: return QStringLiteral("WA");
    case Verdict::PresentationError: return QStringLiteral("PE");
    case Verdict::Crash: return QStringLiteral("RE");
    case Verdict::TimeLimit: return QStringLiteral("TL");
    case Verdict::MemoryLimit: return QStringLiteral("ML");
    case Verdict::OutputLimit: return QStringLiteral("OL");
    case Verdict::CompileError: break;
    }
    return QStringLiteral("CE");
}

} // namespace

ClassTable::ClassTable(const ClassJudging& judging, const Theme& theme) : m_judging(judging), m_theme(theme) {
    setObjectName("classTable");
    setAccessibleName(tr("The class's results"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    connect(this, &QTableWidget::cellClicked, this, &ClassTable::pick);
    connect(&judging, &ClassJudging::changed, this, &ClassTable::refresh);
    refresh();
}

QSize ClassTable::sizeHint() const {
    constexpr int mostRowsShown = 12;
    return {0, horizontalHeader()->sizeHint().height() +
                   std::min(rowCount(), mostRowsShown) * verticalHeader()->defaultSectionSize() +
                   horizontalScrollBar()->sizeHint().height() + 2 * frameWidth()};
}

void ClassTable::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) || event->key() == Qt::Key_Space) {
        pick(currentRow(), currentColumn());
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void ClassTable::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(this, &ClassTable::refresh, Qt::QueuedConnection);
    }
}

void ClassTable::refresh() {
    constexpr int widestName = 220;
    const std::vector<system::ClassRow>& rows = m_judging.rows();
    QStringList names;
    for (std::size_t source = 0; source < m_judging.sources().size(); ++source) {
        names << fontMetrics().elidedText(m_judging.nameOf(source), Qt::ElideMiddle, scaled(widestName));
    }
    QStringList columns{tr("Verdict")};
    for (std::size_t test = 0; test < m_judging.tests().size(); ++test) {
        columns << QString::number(test + 1);
    }
    clearContents();
    setRowCount(static_cast<int>(names.size()));
    setColumnCount(static_cast<int>(columns.size()));
    setVerticalHeaderLabels(names);
    setHorizontalHeaderLabels(columns);
    verticalHeader()->setDefaultSectionSize(scaled(25));
    horizontalHeader()->setMinimumSectionSize(scaled(32));
    horizontalHeader()->setDefaultSectionSize(scaled(columns.size() > 99 ? 44 : 32));
    setColumnWidth(0, scaled(110));
    for (int row = 0; row < std::ssize(rows); ++row) {
        const Judging::Outcome outcome{rows[row].judgement, {}};
        setCell(row, 0, verdictText(outcome), verdictText(outcome),
                outcome.error().isEmpty() && outcome.report.verdict == Verdict::Passed);
        for (int test = 0; test < std::ssize(outcome.verdicts); ++test) {
            if (const std::optional<Verdict> verdict = outcome.verdicts[test]) {
                setCell(row, test + 1, abbreviationOf(*verdict), verdictText(*verdict),
                        verdict == Verdict::Passed);
            }
        }
    }
    updateGeometry();
}

void ClassTable::setCell(int row, int column, const QString& text, const QString& words, bool hasPassed) {
    auto* cell = new QTableWidgetItem(text);
    cell->setTextAlignment(Qt::AlignCenter);
    cell->setToolTip(words);
    cell->setData(Qt::AccessibleTextRole, words);
    cell->setForeground(hasPassed ? m_theme.good : m_theme.bad);
    cell->setBackground(hasPassed ? m_theme.panel : mix(m_theme.panel, m_theme.bad, 0.08));
    setItem(row, column, cell);
}

void ClassTable::pick(int row, int column) {
    if (item(row, column) != nullptr) {
        emit picked(row, column - 1);
    }
}

} // namespace boomoo::app
