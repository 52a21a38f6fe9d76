#include "modes/draw/text_pane.h"

#include "kit/controls.h"
#include "model/words.h"
#include "render/lettering.h"
#include "render/theme.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace boomoo::app {
namespace {

/// More text than this cannot be laid out again at every stroke. The largest cow maze still fits.
constexpr std::size_t mostTextBytes = 200'000;

} // namespace

TextPane::TextPane(Document& document, const Theme& theme)
    : m_document(document),
      m_theme(theme),
      m_editor(new QPlainTextEdit),
      m_message(makeParagraph({}, "muted")),
      m_drop(makeButton(
          "dropTyped", tr("Drop this text"), this,
          [this] { m_document.setTypedText(m_document.selected(), {}); }, "link")) {
    QFont font = fixedFont();
    m_editor->setObjectName("mazeText");
    m_editor->setAccessibleName(tr("The maze as text"));
    m_editor->setFont(font);
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_editor->setTabChangesFocus(true);
    m_message->setObjectName("textMessage");

    QBoxLayout* remark = makeRow({m_message, m_drop}, 12);
    remark->setStretch(0, 1);
    QBoxLayout* column = makeColumn({m_editor}, 4);
    column->setStretch(0, 1);
    column->addLayout(remark);
    setLayout(column);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &TextPane::takeText);
}

QSize TextPane::minimumSizeHint() const {
    return {0, scaled(100)};
}

void TextPane::refresh() {
    const MazePtr maze = m_document.maze();
    const QString typed = m_document.typedText(m_document.selected());
    const bool isShown = typed == m_shownTyped && (maze == m_shownMaze || !typed.isEmpty());
    m_shownMaze = maze;
    m_shownTyped = typed;
    m_drop->setVisible(!typed.isEmpty());
    if (isShown || m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    const int scrolled = m_editor->verticalScrollBar()->value();
    const bool fits = textBytes(*maze) <= mostTextBytes;
    m_editor->setEnabled(fits || !typed.isEmpty());
    if (!typed.isEmpty()) {
        m_editor->setPlainText(typed);
        mark(read(typed).second);
    } else if (fits) {
        m_editor->setPlainText(QString::fromStdString(fileText({maze})));
        mark({});
    } else {
        m_editor->clear();
        mark({.text = tr("This maze is too large to edit as text here. Copy still gives all of it.")});
    }
    m_editor->verticalScrollBar()->setValue(scrolled);
}

std::pair<std::optional<Maze>, TextPane::Remark> TextPane::read(const QString& text) const {
    ReadResult content = readMazes(text.toStdString());
    if (const std::optional<Diagnostic>& error = content.error) {
        return {std::nullopt, {error->line, error->column, Words::of(error->fact), Tone::Bad}};
    }
    if (content.mazes.size() > 1) {
        return {std::nullopt,
                {content.firstLines[1], 1,
                 tr("This box holds one maze. To add more, click the picture and paste them there."),
                 Tone::Bad}};
    }
    if (!m_document.rules().owns(content.mazes.front())) {
        return {std::nullopt,
                {content.firstLines[0], 1, tr("This is a maze of the other puzzle."), Tone::Bad}};
    }
    Remark remark;
    if (!content.notes.empty()) {
        const Diagnostic& note = content.notes.front();
        remark = {note.line, note.column, Words::of(note.fact), Tone::Warning};
    }
    return {std::move(content.mazes.front()), remark};
}

void TextPane::takeText() {
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    const QString text = m_editor->toPlainText();
    auto [maze, remark] = read(text);
    mark(remark);
    m_document.setTypedText(m_document.selected(), maze ? QString() : text);
    if (maze) {
        m_document.replace(std::move(*maze));
    }
}

void TextPane::mark(const Remark& remark) {
    const Tone tone = remark.tone;
    QList<QTextEdit::ExtraSelection> marks;
    QString message = remark.text.isEmpty() ? tr("Edit the text, and the maze follows.") : remark.text;
    if (const QTextBlock block = m_editor->document()->findBlockByNumber(remark.line - 1); block.isValid()) {
        message = tr("Line %1, column %2: %3")
                      .arg(QString::number(remark.line), QString::number(remark.column), message);
        QTextEdit::ExtraSelection line{QTextCursor(block), {}};
        line.format.setBackground(faded(m_theme.colourOf(tone), 0.15));
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        QTextEdit::ExtraSelection character{QTextCursor(block), {}};
        character.cursor.setPosition(block.position() +
                                     std::max(0, std::min(remark.column - 1, block.length() - 2)));
        character.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        character.format.setBackground(m_theme.colourOf(tone));
        character.format.setForeground(m_theme.panel);
        marks = {line, character};
    }
    m_editor->setExtraSelections(marks);
    m_message->setText(message);
    setTone(*m_message, tone);
}

} // namespace boomoo::app
