#include "modes/draw/what_if.h"

#include "model/words.h"
#include "render/lettering.h"

namespace boomoo::app {
namespace {

using Outcome = Variant::Outcome;

constexpr double smallestLegibleCell = 14;
constexpr std::chrono::milliseconds pauseBeforeSolving{30};

/// Returns whether the variant's answer is lower than the maze's, the same, or higher.
std::strong_ordering trendOf(const Variant& variant) {
    constexpr int endless = std::numeric_limits<int>::max();
    return (variant.outcome == Outcome::Impossible ? endless : variant.answer) <=>
           variant.answerBefore.value_or(endless);
}

/// A changed answer gets a background, which is square if the answer rises and round if it falls.
void drawVariant(QPainter& painter, const Variant& variant, bool isFloor, const Theme& theme) {
    const bool isPaper = variant.change == Variant::Change::PaperAway;
    const bool changes = variant.outcome != Outcome::Unknown && std::is_neq(trendOf(variant));
    const bool rises = std::is_gt(trendOf(variant));
    QString text = QString::number(variant.answer);
    if (variant.outcome != Outcome::Answered) {
        text = variant.outcome == Outcome::Impossible ? QStringLiteral("×") : QStringLiteral("?");
    }
    // On a paper the background takes the lower half, so that the letter still shows.
    const QRectF plate = isPaper ? QRectF(-0.47, 0, 0.94, 0.47) : QRectF(-0.45, -0.29, 0.9, 0.58);
    QColor ink = legibleOn(isFloor ? theme.floor : theme.wall,
                           isFloor ? theme.muted : mix(theme.wall, Qt::white, 0.75));
    if (changes || isPaper) {
        const QColor change = rises ? 0xffc46b : 0xa8dcff;
        painter.setBrush(changes ? (variant.outcome == Outcome::Impossible ? QColor(0xc62f2f) : change)
                                 : QColor(0xe4e1d8));
        painter.drawRoundedRect(plate, changes && !rises ? plate.height() / 2 : 0.07,
                                changes && !rises ? plate.height() / 2 : 0.07);
        ink = changes && variant.outcome == Outcome::Impossible ? 0xffffff : 0x1c1b18;
    }
    const double height = variant.outcome == Outcome::Impossible ? 0.5 : (changes || isPaper ? 0.34 : 0.27);
    drawLetters(painter, text, plate.center(), std::min(height, height * 0.82 / lettersWidth(text, height)),
                ink);
    if (variant.brokenRule) {
        painter.setBrush(theme.dark || !isFloor ? QColor(0xffb3ad) : theme.bad);
        painter.drawPolygon(QPolygonF({{0.27, -0.47}, {0.47, -0.47}, {0.47, -0.27}}));
    }
}

} // namespace

WhatIf::WhatIf(const Workbench& bench, Stage& stage)
    : m_bench(bench),
      m_switch(makeToggle(&stage, {"whatIf", tr("What &if a cell changed?"), "what-if", {Qt::Key_I}})),
      m_legend(makeParagraph({}, "muted")) {
    m_legend->setObjectName("whatIfLegend");
    setLayout(makeColumn({makeCheckBox(m_switch), m_legend}));
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(pauseBeforeSolving);
    connect(&m_debounce, &QTimer::timeout, this, &WhatIf::askForView);
    connect(m_switch, &QAction::toggled, this, [this] { refresh(m_isShowing); });
    connect(&m_variants, &Variants::changed, this, &WhatIf::changed);
    refreshLegend();
}

void WhatIf::stop() {
    m_debounce.stop();
    m_variants.stop();
}

void WhatIf::refresh(bool isShowing) {
    const MazePtr maze = m_bench.document().maze();
    const AnswerPtr answer = m_bench.answers.selected();
    m_isShowing = isShowing;
    m_hasAnswer = answer && !m_bench.answers.isSolvingSelected() && !answer->isHidden && !answer->cutShort &&
                  isFinished(*maze);
    const bool runs = m_isShowing && m_hasAnswer && m_switch->isChecked();
    if (runs) {
        const auto isPaper = [this](Piece piece) { return m_bench.puzzle().isPlentiful(piece); };
        m_hasPapers = std::ranges::any_of(m_bench.document().sketch().pieces(), isPaper);
        m_debounce.start();
    }
    m_variants.setMaze(runs ? maze : nullptr);
    refreshLegend();
}

void WhatIf::setView(const Camera& camera) {
    m_camera = camera;
    if (m_switch->isChecked()) {
        m_debounce.start();
        refreshLegend();
    }
}

void WhatIf::paint(Scene& scene) const {
    if (scene.cellSize() < smallestLegibleCell) {
        return;
    }
    const Grid& grid = gridOf(*m_bench.document().maze());
    const QRect cells = scene.visibleCells(grid);
    const std::map<Cell, Variant>& known = m_variants.known();
    for (auto entry = known.lower_bound({cells.top(), 0});
         entry != known.end() && entry->first.row <= cells.bottom(); ++entry) {
        const Variant& variant = entry->second;
        const bool isFloor = grid.isFloor(variant.cell);
        const quint64 trend = std::is_lt(trendOf(variant)) ? 0 : (std::is_eq(trendOf(variant)) ? 1 : 2);
        const quint64 look =
            static_cast<quint64>(variant.answer) << 8 | static_cast<quint64>(variant.outcome) << 6 |
            static_cast<quint64>(variant.change) << 4 | trend << 1 | (variant.brokenRule ? 1 : 0);
        scene.stamp({"variant", look}, centreOf(variant.cell), 1,
                    [&](QPainter& painter) { drawVariant(painter, variant, isFloor, scene.theme()); });
    }
}

QString WhatIf::describe(Cell cell) const {
    const auto found = m_variants.known().find(cell);
    if (found == m_variants.known().end()) {
        return {};
    }
    const Variant& variant = found->second;
    const std::array forms{tr("as wall: %1. %2"), tr("as floor: %1. %2"), tr("without it: %1. %2")};
    const std::array outcomes{m_bench.puzzle().answerText(variant.answer), tr("impossible"), tr("not known")};
    return forms[static_cast<int>(variant.change)]
        .arg(outcomes[static_cast<int>(variant.outcome)], Words::of(variant.brokenRule))
        .trimmed();
}

bool WhatIf::isLegible() const {
    return m_camera.cellPixels() / m_camera.pixelRatio() >= smallestLegibleCell;
}

void WhatIf::askForView() {
    std::vector<Cell> cells;
    const QRectF view(m_camera.toMaze(m_camera.area().topLeft()),
                      m_camera.toMaze(m_camera.area().bottomRight()));
    const QRect shown = isLegible() ? view.toAlignedRect() & QRect({}, m_camera.bounds()) : QRect();
    for (int row = shown.top(); row <= shown.bottom(); ++row) {
        for (int column = shown.left(); column <= shown.right(); ++column) {
            cells.push_back({row, column});
        }
    }
    std::ranges::stable_sort(cells, {},
                             [&view](Cell cell) { return QLineF(centreOf(cell), view.center()).length(); });
    m_variants.want(std::move(cells));
}

void WhatIf::refreshLegend() {
    m_legend->setVisible(m_switch->isChecked());
    if (m_bench.answers.isSelectedHidden()) {
        m_legend->setText(tr("This maze's answer is hidden. F6 shows it."));
    } else if (!m_hasAnswer) {
        m_legend->setText(tr("This needs the maze's own answer first."));
    } else if (!isLegible()) {
        m_legend->setText(tr("Zoom in until the cells are large enough for numbers."));
    } else {
        const QString papers =
            m_hasPapers ? tr("On a paper, it is the answer without that paper.") : QString();
        const QStringList sentences{
            tr("Each number is the answer if that cell were switched between wall and floor."), papers,
            tr("Orange is higher, blue is lower, and × is impossible. A red corner breaks a contest rule.")};
        m_legend->setText(Words::sentences(sentences));
    }
}

} // namespace boomoo::app
