#include "modes/draw/text_pane.h"

#include "formats/file_rules.h"
#include "kit/controls.h"
#include "render/theme.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace boomoo::app {
namespace {

/// More text than this cannot be laid out again at every stroke. The largest cow maze still fits.
constexpr std::size_t mostBytes = 200'000;

} // namespace

TextPane::TextPane(Document& document, const Theme& theme)
    : m_document(document),
      m_theme(theme),
      m_editor(new QPlainTextEdit),
      m_message(makeParagraph({}, "muted")) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    m_editor->setObjectName("mazeText");
    m_editor->setAccessibleName(tr("The maze as text"));
    m_editor->setFont(font);
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_editor->setTabChangesFocus(true);
    m_message->setObjectName("textMessage");
    m_message->setFixedWidth(170);
    setLayout(makeRow({m_editor, m_message}, 12));
    setFixedHeight(170);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &TextPane::readText);
    connect(&document, &Document::edited, this, &TextPane::showMaze);
    connect(&document, &Document::selectionChanged, this, &TextPane::showMaze);
}

void TextPane::showEvent(QShowEvent* /*event*/) {
    showMaze();
}

void TextPane::showMaze() {
    // Text that is not yet a maze stays for as long as the maze does.
    if (!isVisible() || std::exchange(m_shown, m_document.maze()) == m_document.maze() || m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    const bool fits = textBytes(*m_document.maze()) <= mostBytes;
    const int scrolled = m_editor->verticalScrollBar()->value();
    m_editor->setPlainText(fits ? QString::fromStdString(fileText({m_document.maze()})) : QString());
    m_editor->verticalScrollBar()->setValue(scrolled);
    m_editor->setEnabled(fits);
    mark(std::nullopt, Tone::Plain);
    if (!fits) {
        m_message->setText(tr("This maze is too large to edit as text here. Copy still gives all of it."));
    }
}

void TextPane::readText() {
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    ReadResult content = readMazes(m_editor->toPlainText().toStdString());
    if (!content.error && content.mazes.size() > 1) {
        content.error = {content.firstLines[1], 1,
                         tr("this pane holds one maze; paste onto the maze to add more").toStdString()};
    } else if (!content.error && !m_document.rules().owns(content.mazes.front())) {
        content.error = {content.firstLines[0], 1, tr("this is a maze of the other puzzle").toStdString()};
    }
    if (content.error) {
        mark(content.error, Tone::Bad);
    } else {
        mark(content.notes.empty() ? std::nullopt : std::optional(content.notes.front()), Tone::Warning);
        m_document.replace(std::move(content.mazes.front()));
    }
}

void TextPane::mark(const std::optional<Diagnostic>& remark, Tone tone) {
    QList<QTextEdit::ExtraSelection> marks;
    QString message =
        remark ? QString::fromStdString(remark->message) : tr("Edit the text, and the maze follows.");
    if (const QTextBlock block = m_editor->document()->findBlockByNumber(remark ? remark->line - 1 : -1);
        block.isValid()) {
        message = tr("Line %1, column %2: %3")
                      .arg(QString::number(remark->line), QString::number(remark->column), message);
        QTextEdit::ExtraSelection line{QTextCursor(block), {}};
        line.format.setBackground(faded(m_theme.colourOf(tone), 0.15));
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        QTextEdit::ExtraSelection character{QTextCursor(block), {}};
        character.cursor.setPosition(block.position() +
                                     std::max(0, std::min(remark->column - 1, block.length() - 2)));
        character.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        character.format.setBackground(m_theme.colourOf(tone));
        character.format.setForeground(m_theme.panel);
        marks = {line, character};
    }
    m_editor->setExtraSelections(marks);
    m_message->setText(message);
    setTone(*m_message, remark ? tone : Tone::Plain);
}

} // namespace boomoo::app
