#include "window/dialogs/resize_dialog.h"

#include "model/words.h"
#include "window/dialogs/size_fields.h"

namespace boomoo::app {
namespace {

class ResizePreview : public QWidget {
public:
    explicit ResizePreview(const Workbench& bench) : m_bench(bench) { setFixedHeight(150); }

    const Maze& maze() const { return m_maze; }

    void setMaze(Maze maze) {
        m_maze = std::move(maze);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_bench.puzzle().paintThumbnail(painter, rect(), m_bench.theme, m_maze);
    }

private:
    const Workbench& m_bench;
    Maze m_maze;
};

class ResizeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ResizeDialog)

public:
    explicit ResizeDialog(const Workbench& bench)
        : FormDialog(bench.window, tr("Resize"), tr("Resize")),
          m_puzzle(bench.puzzle()),
          m_sketch(bench.document().sketch()),
          m_size(*this, 1),
          m_preview(new ResizePreview(bench)),
          m_warning(makeParagraph()) {
        m_size.reset(m_puzzle.about(), {m_sketch.grid().width(), m_sketch.grid().height()});
        m_size.onChange([this] { refresh(); });
        addChoice(tr("Edges that move"), m_columnsAt,
                  {{"left", tr("Left")}, {"leftAndRight", tr("Both")}, {"right", tr("Right")}});
        addChoice({}, m_rowsAt, {{"top", tr("Top")}, {"topAndBottom", tr("Both")}, {"bottom", tr("Bottom")}});
        addChoice(tr("New cells"), m_newCells, {{"newFloor", tr("Floor")}, {"newWall", tr("Wall")}});
        m_warning->setObjectName("warning");
        setTone(*m_warning, Tone::Warning);
        form().addRow(m_preview);
        form().addRow(m_warning);
        refresh();
    }

    const Maze& maze() const { return m_preview->maze(); }

private:
    /// Adds a switch that keeps the number of its chosen option in `choice`.
    void addChoice(const QString& label, int& choice, std::initializer_list<ActionSpec> options) {
        form().addRow(label, makeChoice(this, options, choice, [this, &choice](int number) {
                          choice = number;
                          refresh();
                      }));
    }

    void refresh() {
        const QSize size = m_size.size();
        const Cell shift{(size.height() - m_sketch.grid().height()) * (2 - m_rowsAt) / 2,
                         (size.width() - m_sketch.grid().width()) * (2 - m_columnsAt) / 2};
        const Sketch resized = m_sketch.resized(size.width(), size.height(), shift, m_newCells == 0);
        const auto lost = std::ssize(m_sketch.pieces()) - std::ssize(resized.pieces());
        m_warning->setText(lost == 0 ? QString()
                                     : tr("%Ln piece(s) will be cut off.", nullptr, static_cast<int>(lost)));
        m_preview->setMaze(m_puzzle.toMaze(resized));
    }

    const Puzzle& m_puzzle;
    Sketch m_sketch;
    SizeFields m_size;
    ResizePreview* m_preview;
    QLabel* m_warning;
    int m_columnsAt = 2; ///< This many halves of the change in width fall on the right side.
    int m_rowsAt = 2;
    int m_newCells = 0;
};

} // namespace

void askToResize(const Workbench& bench) {
    auto* dialog = new ResizeDialog(bench);
    bench.closeWithDocument(dialog);
    QObject::connect(dialog, &QDialog::accepted, &bench.window,
                     [dialog, &bench] { bench.document().replace(dialog->maze()); });
    dialog->open();
}

} // namespace boomoo::app
