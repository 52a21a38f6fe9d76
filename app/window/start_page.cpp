#include "window/start_page.h"

#include "kit/controls.h"
#include "render/lettering.h"

#include <QFile>

namespace boomoo::app {
namespace {

constexpr int widestPage = 1240;
constexpr int captionHeight = 54;

class ExampleButton : public QAbstractButton {
public:
    ExampleButton(const Puzzle& puzzle, const Example& example, const Theme& theme)
        : m_puzzle(puzzle),
          m_example(example),
          m_theme(theme),
          m_maze(readMazes(readExample(example)).mazes.at(0)) {
        setObjectName(example.file);
        setText(example.title);
        setAccessibleDescription(example.idea);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setMinimumSize(100, 136);
        setMaximumHeight(190);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = m_puzzle.theme(m_theme.dark);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse() || hasFocus()) {
            painter.setPen(hasFocus() ? QPen(theme.text, 2) : QPen(Qt::NoPen));
            painter.setBrush(faded(theme.accent, 0.18));
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 9, 9);
        }
        QRect inside = rect().adjusted(6, 6, -6, -2);
        m_puzzle.paintThumbnail(painter, inside.adjusted(0, 0, 0, -captionHeight), theme, m_maze);
        inside.setTop(inside.bottom() - captionHeight + 6);
        painter.setFont(uiFont(12, QFont::DemiBold));
        painter.setPen(theme.text);
        painter.drawText(inside, Qt::AlignLeft,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, inside.width()));
        painter.setFont(uiFont(11));
        painter.setPen(theme.muted);
        painter.drawText(inside.adjusted(0, 17, 0, 0), Qt::TextWordWrap, m_example.idea);
    }

private:
    const Puzzle& m_puzzle;
    const Example& m_example;
    const Theme& m_theme;
    Maze m_maze;
};

} // namespace

StartPage::StartPage(const Puzzles& puzzles, const Theme& theme) {
    setObjectName("startPage");
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);

    auto* page = new QWidget;
    page->setMaximumWidth(widestPage);
    QBoxLayout* column = makeColumn({nullptr}, 12);
    column->setContentsMargins(16, 2, 16, 2);
    for (const Puzzle* puzzle : puzzles) {
        column->addWidget(makeSection(*puzzle, theme), 20);
    }
    QLabel* hint =
        makeLabel(tr("Choose an example, open a file, drop one here, or paste a maze's text."), "muted");
    hint->setAlignment(Qt::AlignCenter);
    column->addWidget(hint);
    column->addStretch(1);
    page->setLayout(column);

    auto* centred = new QWidget;
    centred->setLayout(makeRow({page}));
    setWidget(centred);
}

QWidget* StartPage::makeSection(const Puzzle& puzzle, const Theme& theme) {
    const About& about = puzzle.about();
    QPushButton* draw =
        makeButton("", tr("Draw your own"), this, [this, &puzzle] { emit newMazeWanted(&puzzle); });
    draw->setObjectName("draw-" + about.id);
    QBoxLayout* words = makeColumn({makeParagraph(about.rules)}, 4);
    words->insertLayout(
        0, makeRow({makeLabel(about.name, "title"), makeLabel(about.source, "muted"), nullptr, draw}, 12));
    words->setContentsMargins(6, 0, 6, 0);

    QBoxLayout* examples = makeRow({}, 0);
    for (const Example& example : about.examples) {
        auto* button = new ExampleButton(puzzle, example, theme);
        connect(button, &QAbstractButton::clicked, this, [this, &example] { emit exampleChosen(example); });
        examples->addWidget(button);
    }
    QBoxLayout* column = makeColumn({}, 6);
    column->setContentsMargins(12, 12, 12, 6);
    column->addLayout(words);
    column->addLayout(examples, 1);
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(column);
    card->setMaximumHeight(300);
    return card;
}

std::string readExample(const Example& example) {
    QFile file(":/examples/" + example.file + ".txt");
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace boomoo::app
