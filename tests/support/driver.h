#pragma once

#include "kit/painted_list.h"
#include "model/language.h"
#include "model/words.h"
#include "puzzles/all_puzzles.h"
#include "support/mazes.h"
#include "window/canvas.h"
#include "window/main_window.h"

#include <QMenu>
#include <QTemporaryDir>
#include <QTest>

namespace boomoo::test {

/// Home is a temporary folder that stands in for the user's home. Settings, recovery files and documents all
/// go there.
class Home {
public:
    explicit Home(app::Language language = app::Language::English);

    QString path(const QString& name) const { return QDir(m_folder.path()).filePath(name); }

    /// Writes a file and returns its path.
    QString write(const QString& name, std::string_view text) const;
    std::string read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// Returns the window's sentence for a fact.
inline QString worded(Fact::Id id, std::vector<std::int64_t> numbers = {}, std::vector<Cell> cells = {},
                      std::string text = {}) {
    return app::Words::of({id, std::move(numbers), std::move(cells), std::move(text)});
}

/// Presses Enter on an item of an open menu. From Qt 6.8 on, a menu ignores a click until the real pointer
/// has moved.
inline void pickItem(QMenu& menu, QAction* item) {
    menu.setActiveAction(item);
    QTest::keyClick(&menu, Qt::Key_Return);
}

/// A driver operates the real window as a user does, by clicks and keys and by reading what it shows. It
/// throws if a part is missing, hidden or disabled.
class Driver {
public:
    /// Opens a file, if one is named.
    explicit Driver(const QString& path = {}, const app::Puzzles& puzzles = app::allPuzzles());

    app::MainWindow& window() { return m_window; }
    const app::Document& document() const { return m_window.bench().document(); }
    const app::Answers& answers() const { return m_window.bench().answers; }
    const app::Playback& playback() const { return m_window.bench().playback; }

    const app::Actions& actions() const { return m_window.bench().actions; }

    /// Returns the selected maze as text.
    std::string mazeText() const { return written(*document().maze()); }

    /// Returns the visible widget of that name, or null.
    QWidget* shown(const QString& name) const;

    template <typename Widget = QWidget>
    Widget& find(const QString& name) const {
        return dynamic_cast<Widget&>(require(name));
    }

    /// Returns a label's or a button's text, or all the labels of a notice.
    QString text(const QString& name) const;

    /// Waits until the widget is shown, and returns its text.
    QString awaitText(const QString& name) const;

    /// Presses keys and chords as Qt names them, separated by spaces, such as "Ctrl+1 Right Return".
    void press(const QString& keys);

    void click(const QString& name);
    /// Opens the menu that has this item, and presses Enter on it.
    void choose(const QString& name);
    void clickRow(const QString& list, int row);
    void clickSquare(const QString& board, int square);

    app::Canvas& canvas() const { return find<app::Canvas>("canvas"); }
    QPoint pointOf(Cell cell) const;
    void hover(Cell cell);
    void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton);

    /// Presses on the first cell, jumps to each of the others, and lets go.
    void drag(std::initializer_list<Cell> cells, Qt::MouseButton button = Qt::LeftButton);

    /// Returns the diagram beside the maze, which must be there.
    template <typename Kind>
    const Kind& diagram() const {
        const app::DiagramPtr shown = canvas().stage()->exhibit().diagram;
        return shown ? dynamic_cast<const Kind&>(*shown) : throw std::runtime_error("no diagram is shown");
    }
    /// These take a point in the diagram's units.
    void hoverDiagram(QPointF point);
    void clickDiagram(QPointF point);

    void drop(const QString& path) { drop(QStringList(path)); }
    void drop(const QStringList& paths);

    /// Types a path into the file dialog that is open.
    void chooseFile(const QString& path);

    /// Waits until every answer is in and the clock is at rest.
    void settle();

    QImage picture();

private:
    QPoint diagramPoint(QPointF point) const;
    QWidget& require(const QString& name) const;
    /// Returns the dialog that is open, or else the window, once it has the keyboard focus.
    QWidget& front();

    app::MainWindow m_window;
};

} // namespace boomoo::test
