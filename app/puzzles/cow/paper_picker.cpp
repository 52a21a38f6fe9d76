#include "puzzles/cow/paper_picker.h"

#include "kit/controls.h"

namespace boomoo::app {

PaperPicker::PaperPicker(const Theme& theme)
    : m_board(new BoardView(tr("The square that the paper writes"), 90, theme)) {
    m_board->setObjectName("paperSquare");
    m_board->setToolTip(tr("The square that the paper writes (1 to 9)"));
    m_board->setCursor(Qt::PointingHandCursor);
    for (const QChar letter : {u'M', u'O'}) {
        m_letters << makeAction(this, {QStringLiteral("letter") + letter, letter},
                                [this, letter] { type(letter); });
        m_letters.back()->setToolTip(tr("The paper writes %1 (%1)").arg(letter));
    }
    QBoxLayout* row = makeRow({m_board}, 12);
    row->addLayout(makeColumn({makeSwitch(m_letters),
                               makeParagraph(tr("Pick a letter and the square that it goes in."), "muted")}));
    setLayout(row);
    connect(m_board, &SquareGrid::squarePicked, this, [this](int square) { type(QChar('1' + square)); });
    refresh();
}

void PaperPicker::type(QChar key) {
    if (key.isDigit()) {
        m_paper.square = key.digitValue() - 1;
    } else {
        m_paper.letter = static_cast<Letter>(key.toLatin1());
    }
    refresh();
}

void PaperPicker::refresh() {
    m_letters[m_paper.letter == Letter::M ? 0 : 1]->setChecked(true);
    m_board->setBoard(Board().after(m_paper));
}

} // namespace boomoo::app
