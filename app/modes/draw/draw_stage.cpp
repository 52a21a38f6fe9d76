#include "modes/draw/draw_stage.h"

#include "kit/button_bar.h"
#include "kit/controls.h"
#include "kit/keys.h"
#include "model/words.h"
#include "modes/watch/answer_headline.h"

#include <boomoo/problems.h>

namespace boomoo::app {
namespace {

constexpr double smallestRuledCell = 8;
constexpr std::size_t mostProblemsListed = 100;

} // namespace

DrawStage::DrawStage(const Workbench& bench)
    : Stage(bench),
      m_brushes(bench.puzzle().makeBrushes(bench.theme)),
      m_pen(bench),
      m_hint(makeParagraph({}, "muted")),
      m_problems(new RemarkList(tr("Problems"), bench.theme)),
      m_textPane(new TextPane(bench.document, bench.theme)) {
    column().addWidget(makeAnswerHeadline(bench));
    addHeading(column(), tr("Brush"));
    addBrushes();
    addShapes();
    column().addWidget(m_hint);
    addHeading(column(), tr("Problems"));
    m_problems->setObjectName("problems");
    column().addWidget(m_problems, 1);
    makeDrawer();
    m_wallBrush->trigger();

    connect(&m_pen, &Pen::said, this, &Stage::said);
    connect(m_problems, &RemarkList::picked, this, [this](int row) {
        const bool isProblem = m_answer && row >= 0 && row < std::ssize(m_answer->scan.problems);
        m_marked = isProblem ? m_answer->scan.problems[row].fact.cells : std::vector<Cell>();
        if (!m_marked.empty()) {
            emit cellWanted(m_marked.front());
        }
        emit pictureChanged();
    });
}

void DrawStage::addBrushes() {
    m_wallBrush =
        makeAction(this, {"wall", tr("Wall"), "wall", {Qt::Key_W}}, [this] { chooseBrush(false, nullptr); });
    QList<QAction*> brushes{m_wallBrush, makeAction(this, {"floor", tr("Floor"), "floor", {Qt::Key_F}},
                                                    [this] { chooseBrush(true, nullptr); })};
    for (const PieceBrush& brush : m_brushes) {
        brushes << makeAction(this, {brush.id, brush.name, brush.id, {brush.key}},
                              [this, &brush] { chooseBrush(false, &brush); });
    }
    column().addWidget(makeSwitch(brushes, Qt::ToolButtonTextUnderIcon));
    for (const PieceBrush& brush : m_brushes) {
        if (brush.options != nullptr) {
            column().addWidget(brush.options);
        }
    }
}

void DrawStage::addShapes() {
    QList<QAction*> shapes;
    for (const ActionSpec& spec : {ActionSpec{"freehand", tr("Freehand"), "brush", {Qt::Key_B}},
                                   ActionSpec{"line", tr("Line"), "line", {Qt::Key_L}},
                                   ActionSpec{"rectangle", tr("Rectangle"), "rectangle", {Qt::Key_R}},
                                   ActionSpec{"area", tr("Fill area"), "fill", {Qt::Key_A}}}) {
        shapes << makeAction(this, spec, [this, shape = static_cast<Shape>(shapes.size())] {
            if (m_pen.tool().pieces != nullptr) {
                m_wallBrush->trigger();
            }
            m_pen.setTool({m_pen.tool().paintsFloor, shape});
            emit pictureChanged();
        });
    }
    m_shapes = makeSwitch(shapes, Qt::ToolButtonTextUnderIcon);
    shapes.front()->setChecked(true);
    column().addWidget(m_shapes);
}

void DrawStage::makeDrawer() {
    const auto button = [](QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon) {
        return makeToolButton(action, style);
    };
    const Actions& actions = bench().actions;
    QBoxLayout* layout = makeColumn({m_textPane});
    layout->insertWidget(0, new ButtonBar(makeRow({button(actions.generate), button(actions.resize),
                                                   button(actions.rotate, Qt::ToolButtonIconOnly),
                                                   button(actions.flipSideways, Qt::ToolButtonIconOnly),
                                                   button(actions.flipOver, Qt::ToolButtonIconOnly),
                                                   button(actions.clear), nullptr, button(actions.textPane)},
                                                  2)));
    layout->setContentsMargins(10, 7, 10, 7);
    m_drawer = std::make_unique<QWidget>();
    m_drawer->setLayout(layout);
    connect(actions.textPane, &QAction::toggled, this, &DrawStage::mazeChanged);
    connect(&bench().document, &Document::typedTextChanged, this, &DrawStage::mazeChanged);
}

void DrawStage::mazeChanged() {
    const bool showsText = bench().actions.textPane->isChecked();
    m_textPane->setVisible(showsText);
    if (showsText && isActive()) {
        m_textPane->refresh();
    }
}

void DrawStage::chooseBrush(bool paintsFloor, const PieceBrush* pieces) {
    m_pen.setTool({paintsFloor, m_pen.tool().shape, pieces});
    m_shapes->setVisible(pieces == nullptr);
    for (const PieceBrush& brush : m_brushes) {
        if (brush.options != nullptr) {
            brush.options->setVisible(&brush == pieces);
        }
    }
    m_hint->setText(pieces != nullptr
                        ? pieces->hint
                        : tr("Drag to paint; the right button erases. Arrows and Enter work too."));
    emit pictureChanged();
}

void DrawStage::answerChanged() {
    const Document& document = bench().document;
    m_answer = bench().answers.selected();
    m_routes = m_answer ? bench().puzzle().trackOf(document.maze(), m_answer) : nullptr;
    m_marked.clear();
    m_problems->setCurrentRow(-1);

    std::vector<RemarkList::Remark> remarks;
    const auto add = [&remarks](const Problem& problem) {
        remarks.push_back(
            {Words::of(problem.fact), problem.kind == Problem::Kind::ContestRule ? Tone::Plain : Tone::Bad});
    };
    if (m_answer) {
        std::ranges::for_each(std::span(m_answer->scan.problems)
                                  .first(std::min(m_answer->scan.problems.size(), mostProblemsListed)),
                              add);
        if (const std::optional<Problem> problem = fileProblem(*document.maze(), document.count())) {
            add(*problem);
        }
        if (m_answer->scan.limit) {
            remarks.push_back(
                {tr("Not every rule was checked. %1").arg(Words::of(m_answer->scan.limit)), Tone::Warning});
        }
        if (remarks.empty()) {
            remarks.push_back(
                m_answer->isHidden
                    ? RemarkList::Remark{tr("None that can be shown while the answer is hidden."),
                                         Tone::Plain}
                    : RemarkList::Remark{tr("None: the maze keeps every contest rule."), Tone::Good});
        }
    }
    m_problems->setRemarks(std::move(remarks));
    emit pictureChanged();
}

void DrawStage::paint(Scene& scene) const {
    const Maze& maze = *bench().document.maze();
    paintGridLines(scene, gridOf(maze));
    scene.fill(m_marked, faded(scene.theme().bad, 0.45));
    if (m_routes) {
        m_routes->paint(scene, 0);
    } else {
        bench().puzzle().paintPieces(scene, maze);
    }
    if (m_showsCursor && gridOf(maze).contains(m_cursor)) {
        m_pen.paintPreview(scene, m_cursor);
        scene.frame(m_cursor, m_pen.isDown() ? scene.theme().warning : scene.theme().text);
    }
}

void DrawStage::paintGridLines(Scene& scene, const Grid& grid) const {
    if (scene.cellSize() < smallestRuledCell) {
        return;
    }
    const QColor colour =
        scene.theme().dark ? faded(scene.theme().text, 0.11) : faded(scene.theme().floor, 0.22);
    const double width = 1 / scene.camera().cellPixels();
    const QRect cells = scene.visibleCells(grid);
    for (int row = cells.top(); row <= cells.bottom() + 1; ++row) {
        scene.fill(QRectF(0, row, grid.width(), width), colour);
    }
    for (int column = cells.left(); column <= cells.right() + 1; ++column) {
        scene.fill(QRectF(column, 0, width, grid.height()), colour);
    }
}

bool DrawStage::pointer(const Pointer& event) {
    if (event.kind == Pointer::Kind::Leave) {
        m_showsCursor = m_pen.isDown();
    } else {
        moveCursor(event.cell());
    }
    if (event.kind == Pointer::Kind::Press &&
        (event.button == Qt::LeftButton || event.button == Qt::RightButton)) {
        m_pen.press(m_cursor, event.button == Qt::RightButton);
    } else if (event.kind == Pointer::Kind::Release) {
        m_pen.release();
    }
    emit pictureChanged();
    return true;
}

bool DrawStage::wantsKey(const QKeyEvent& event) const {
    const int key = event.key();
    return isPlain(event) &&
           (directionOf(event) || isEnter(event) || key == Qt::Key_Space || key == Qt::Key_Delete ||
            key == Qt::Key_Backspace || (key == Qt::Key_Escape && m_pen.isDown()) ||
            (m_pen.tool().pieces != nullptr && key < 0x80 && m_pen.tool().pieces->keys.contains(QChar(key))));
}

void DrawStage::key(QKeyEvent& event) {
    const Grid& grid = gridOf(*bench().document.maze());
    const Cell wanted = m_cursor + directionOf(event).value_or(Cell{});
    moveCursor(
        {std::clamp(wanted.row, 0, grid.height() - 1), std::clamp(wanted.column, 0, grid.width() - 1)});
    const Pen::Tool& tool = m_pen.tool();
    const bool erases = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    if (event.key() == Qt::Key_Escape) {
        m_pen.cancel();
    } else if (isEnter(event) || erases || event.key() == Qt::Key_Space) {
        // Space holds the pen down until the next press, and so does any key for a shape that has two ends.
        const bool hasTwoEnds =
            tool.pieces == nullptr && (tool.shape == Shape::Line || tool.shape == Shape::Rectangle);
        const bool wasDown = m_pen.isDown();
        if (!wasDown) {
            m_pen.press(m_cursor, erases);
        }
        if (wasDown || (event.key() != Qt::Key_Space && !hasTwoEnds)) {
            m_pen.release();
        }
    } else if (!directionOf(event)) {
        tool.pieces->onKey(QChar(event.key()));
    }
    emit cellWanted(m_cursor);
    emit pictureChanged();
}

void DrawStage::moveCursor(Cell cell) {
    m_cursor = cell;
    m_showsCursor = true;
    m_pen.moveTo(cell);
}

} // namespace boomoo::app
