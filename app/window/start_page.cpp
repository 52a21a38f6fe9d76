#include "window/start_page.h"

#include "kit/controls.h"
#include "model/settings.h"
#include "render/lettering.h"

#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QResizeEvent>

namespace boomoo::app {
namespace {

// These lengths are for a font of 13 pixels.
constexpr int widestPage = 1340;
constexpr int captionHeight = 68;
constexpr int narrowestExample = 132;
constexpr int widestRecentName = 150;

class ExampleButton : public QAbstractButton {
public:
    ExampleButton(const Puzzle& puzzle, const Example& example, const Theme& theme)
        : m_puzzle(puzzle), m_maze(example.maze()), m_theme(theme) {
        setObjectName(example.file);
        setText(example.title);
        setAccessibleDescription(example.idea);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, scaled(116 + captionHeight)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = m_puzzle.theme(m_theme.dark ? Look::Dark : Look::Light);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse() || hasFocus()) {
            painter.setPen(hasFocus() ? QPen(theme.text, 2) : QPen(Qt::NoPen));
            painter.setBrush(faded(theme.accent, 0.18));
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 9, 9);
        }
        QRect inside = rect().adjusted(6, 6, -6, -2);
        m_puzzle.paintThumbnail(painter, inside.adjusted(0, 0, 0, -scaled(captionHeight)), theme, m_maze);
        inside.setTop(inside.bottom() - scaled(captionHeight) + 6);
        painter.setFont(uiFont(12, QFont::DemiBold));
        painter.setPen(theme.text);
        painter.drawText(inside, Qt::AlignLeft,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, inside.width()));
        painter.setFont(uiFont(11));
        painter.setPen(theme.muted);
        painter.drawText(inside.adjusted(0, scaled(17), 0, 0), Qt::TextWordWrap, accessibleDescription());
    }

private:
    const Puzzle& m_puzzle;
    Maze m_maze;
    const Theme& m_theme;
};

/// This widget puts buttons in as few rows as fit, all of one length.
class ExampleRows : public QWidget {
public:
    explicit ExampleRows(QList<QWidget*> buttons)
        : m_buttons(std::move(buttons)), m_grid(new QGridLayout(this)) {
        m_grid->setContentsMargins({});
        m_grid->setSpacing(0);
        arrange();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void changeEvent(QEvent* /*event*/) override { arrange(); }

private:
    void arrange() {
        const int count = static_cast<int>(m_buttons.size());
        const int fitting = std::max(width() / scaled(narrowestExample), 1);
        const int rows = (count + fitting - 1) / fitting;
        const int columns = (count + rows - 1) / rows;
        if (std::exchange(m_columns, columns) != columns) {
            for (int index = 0; index < count; ++index) {
                m_grid->removeWidget(m_buttons[index]);
                m_grid->addWidget(m_buttons[index], index / columns, index % columns);
            }
        }
    }

    QList<QWidget*> m_buttons;
    QGridLayout* m_grid;
    int m_columns = 0;
};

} // namespace

StartPage::StartPage(const Puzzles& puzzles, const Theme& theme)
    : m_recent(makeGroup(makeRow({makeLabel(tr("Recent"), "heading"), nullptr}, 16))) {
    m_recent->layout()->setContentsMargins(18, 8, 18, 0);
    setObjectName("startPage");
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);

    auto* page = new QWidget;
    page->setMaximumWidth(scaled(widestPage));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QBoxLayout* column = makeColumn({nullptr}, 12);
    column->setContentsMargins(16, 0, 16, 0);
    column->addWidget(m_recent);
    for (const Puzzle* puzzle : puzzles) {
        column->addWidget(makeSection(*puzzle, theme));
    }
    QLabel* hint =
        makeParagraph(tr("Choose an example, open a file, drop one here, or paste a maze's text."), "muted");
    hint->setAlignment(Qt::AlignCenter);
    column->addWidget(hint);
    column->addStretch(1);
    page->setLayout(column);

    auto* centred = new QWidget;
    centred->setLayout(makeRow({page}));
    setWidget(centred);
}

void StartPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    qDeleteAll(m_recent->findChildren<QPushButton*>());
    auto& row = static_cast<QBoxLayout&>(*m_recent->layout());
    const int fitting = std::max(window()->width() / scaled(widestRecentName + 30) - 1, 1);
    for (const QString& path : settings::recentFiles().mid(0, fitting)) {
        QString name = fontMetrics().elidedText(QFileInfo(path).fileName().simplified(), Qt::ElideMiddle,
                                                scaled(widestRecentName));
        QPushButton* link = makeButton(
            "recentFile", name.replace('&', "&&"), this, [this, path] { emit fileChosen(path); }, "link");
        link->setToolTip("<p>" + QDir::toNativeSeparators(path).toHtmlEscaped() + "</p>");
        row.insertWidget(row.count() - 1, link);
    }
    m_recent->setVisible(!settings::recentFiles().isEmpty());
}

QWidget* StartPage::makeSection(const Puzzle& puzzle, const Theme& theme) {
    const About& about = puzzle.about();
    QPushButton* draw =
        makeButton("", tr("Draw your own"), this, [this, &puzzle] { emit newMazeWanted(&puzzle); });
    draw->setObjectName("draw-" + about.id);
    QPushButton* lesson = makeButton(
        "", tr("Take the lesson"), this, [this, &puzzle] { emit lessonWanted(&puzzle); }, "primary");
    lesson->setObjectName("lesson-" + about.id);
    QPushButton* judge =
        makeButton("", tr("Find my bug"), this, [this, &puzzle] { emit judgeWanted(&puzzle); });
    judge->setObjectName("judge-" + about.id);
    QLabel* source = makeParagraph(about.source, "muted");
    source->setAlignment(Qt::AlignVCenter);
    QBoxLayout* heading = makeRow({makeLabel(about.name, "title"), source, lesson, draw, judge}, 12);
    heading->setStretch(1, 1);
    QBoxLayout* words = makeColumn({makeParagraph(about.rules)}, 4);
    words->insertLayout(0, heading);
    words->setContentsMargins(6, 0, 6, 0);

    QList<QWidget*> examples;
    for (const Example& example : about.examples) {
        auto* button = new ExampleButton(puzzle, example, theme);
        connect(button, &QAbstractButton::clicked, this,
                [this, &puzzle, example] { emit exampleChosen(&puzzle, example); });
        examples << button;
    }
    QBoxLayout* column = makeColumn({}, 6);
    column->setContentsMargins(12, 12, 12, 6);
    column->addLayout(words);
    column->addWidget(new ExampleRows(examples));
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(column);
    return card;
}

} // namespace boomoo::app
