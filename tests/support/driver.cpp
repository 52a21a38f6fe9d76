#include "support/driver.h"

#include "model/settings.h"
#include "puzzles/cow/board_art.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

namespace boomoo::test {
namespace {

void waitFor(const std::function<bool()>& condition, const char* what) {
    if (!QTest::qWaitFor(condition, 120'000)) {
        throw std::runtime_error(std::string("gave up waiting for ") + what);
    }
}

} // namespace

Home::Home(app::Language language) {
    qputenv("BOOMOO_HOME", path("config").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit()); // Qt's own file dialog keeps its state there.
    app::settings::language.set(language == app::Language::Chinese ? app::settings::InChinese
                                                                   : app::settings::InEnglish);
    app::installLanguage(language);
}

QString Home::write(const QString& name, std::string_view text) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), std::ssize(text)) != std::ssize(text)) {
        throw std::runtime_error("cannot write " + name.toStdString());
    }
    return file.fileName();
}

std::string Home::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

Driver::Driver(const QString& path, const app::Puzzles& puzzles) : m_window(puzzles) {
    m_window.resize(1024, 640);
    if (!path.isEmpty()) {
        m_window.open(path);
    }
    m_window.show();
    waitFor([this] { return !m_window.isOpening(); }, "the file");
    front();
}

QWidget* Driver::shown(const QString& name) const {
    const QList<QWidget*> named = m_window.findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

QString Driver::text(const QString& name) const {
    const QWidget* widget = &require(name);
    QString text = widget->property("text").toString();
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        text += label->text();
    }
    return text;
}

QString Driver::awaitText(const QString& name) const {
    waitFor([&] { return shown(name) != nullptr; }, qPrintable(name));
    return text(name);
}

void Driver::press(const QString& keys) {
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination chord = QKeySequence(name)[0];
        QTest::keyClick(front().windowHandle(), chord.key(), chord.keyboardModifiers());
    }
}

void Driver::click(const QString& name) {
    front();
    QWidget& widget = require(name);
    if (!widget.isEnabled()) {
        throw std::runtime_error(name.toStdString() + " is switched off");
    }
    QTest::mouseClick(&widget, Qt::LeftButton, {},
                      widget.inherits("QCheckBox") ? QPoint(6, widget.height() / 2) : QPoint());
    QCoreApplication::processEvents();
}

void Driver::choose(const QString& name) {
    front();
    for (QMenu* menu : m_window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->objectName() == name && action->isEnabled()) {
                menu->popup({});
                pickItem(*menu, action);
                return;
            }
        }
    }
    throw std::runtime_error("no menu offers " + name.toStdString());
}

void Driver::clickRow(const QString& list, int row) {
    front();
    auto& view = find<QListView>(list);
    view.scrollTo(view.model()->index(row, 0));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, 0)).center());
}

void Driver::clickSquare(const QString& board, int square) {
    QWidget& widget = require(board);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, app::squareRect(widget.rect(), square).center().toPoint());
}

QPoint Driver::pointOf(Cell cell) const {
    QCoreApplication::processEvents(); // This lets pending layout changes take effect.
    return canvas().mapTo(&m_window, canvas().camera().toScreen(app::centreOf(cell)).toPoint());
}

void Driver::hover(Cell cell) {
    QTest::mouseMove(front().windowHandle(), pointOf(cell));
}

void Driver::clickCell(Cell cell, Qt::MouseButton button) {
    drag({cell}, button);
}

void Driver::drag(std::initializer_list<Cell> cells, Qt::MouseButton button) {
    hover(*cells.begin());
    QTest::mousePress(m_window.windowHandle(), button, {}, pointOf(*cells.begin()));
    QPoint last;
    for (const Cell cell : cells) {
        QTest::mouseMove(m_window.windowHandle(), last = pointOf(cell));
    }
    QTest::mouseRelease(m_window.windowHandle(), button, {}, last);
}

QPoint Driver::diagramPoint(QPointF point) const {
    QCoreApplication::processEvents();
    return canvas().mapTo(&m_window, canvas().camera(app::Canvas::DiagramPane).toScreen(point).toPoint());
}

void Driver::hoverDiagram(QPointF point) {
    QTest::mouseMove(front().windowHandle(), diagramPoint(point));
}

void Driver::clickDiagram(QPointF point) {
    hoverDiagram(point);
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, {}, diagramPoint(point));
}

void Driver::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint point(300, 300);
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QApplication::sendEvent(&m_window, &release);
}

void Driver::chooseFile(const QString& path) {
    front();
    auto& field = find<QLineEdit>("fileNameEdit");
    field.setText(path);
    QTest::keyClick(&field, Qt::Key_Return);
    front();
}

void Driver::settle() {
    waitFor(
        [this] {
            const app::Stage* stage = shown("canvas") != nullptr ? canvas().stage() : nullptr;
            return !m_window.isOpening() && !answers().isSolving() && !playback().isMoving() &&
                   (stage == nullptr || !stage->isBusy());
        },
        "the window to come to rest");
}

QImage Driver::picture() {
    settle();
    QCoreApplication::processEvents(); // This lets pending layout changes take effect.
    return canvas().grab().toImage();
}

QWidget& Driver::require(const QString& name) const {
    QWidget* widget = shown(name);
    if (widget == nullptr) {
        throw std::runtime_error(name.toStdString() + " is not shown");
    }
    return *widget;
}

QWidget& Driver::front() {
    const auto top = [this] {
        return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
    };
    QCoreApplication::processEvents();
    waitFor(
        [&top] {
            const bool hasKeys = QApplication::activeWindow() == top();
            if (!hasKeys) {
                top()->activateWindow();
            }
            return hasKeys;
        },
        "the keyboard");
    return *top();
}

} // namespace boomoo::test
