#include "modes/search/listing_view.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace boomoo::app {

ListingView::ListingView(const Theme& theme, int mostLines)
    : TextView("listing", tr("The program"), mostLines), m_theme(theme) {
    setFocusPolicy(Qt::TabFocus); // A click must leave the arrow keys to the search.
}

void ListingView::setListing(Listing listing) {
    m_listing = std::move(listing);
    setText(m_listing.text());
    colour();
    revealLit();
}

void ListingView::light(const QStringList& parts) {
    if (std::exchange(m_lit, parts) != parts) {
        colour();
        revealLit();
    }
}

void ListingView::changeEvent(QEvent* event) {
    TextView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        colour();
    }
}

void ListingView::resizeEvent(QResizeEvent* event) {
    TextView::resizeEvent(event);
    revealLit();
}

void ListingView::colour() {
    static const QRegularExpression token(QStringLiteral(
        R"((?<comment>^ *(//|#) .*)|\b(auto|bool|break|const|continue|def|else|for|if|import|in|int|not|or|and|return|using|void|while)\b)"));
    QList<QTextEdit::ExtraSelection> marks;
    for (int row = 0; row < std::ssize(m_listing.lines); ++row) {
        const QTextBlock block = document()->findBlockByNumber(row);
        if (m_lit.contains(m_listing.lines[row].part)) {
            marks.append({QTextCursor(block), {}});
            marks.back().format.setBackground(faded(m_theme.accent, 0.22));
            marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
        }
        for (const QRegularExpressionMatch& match : token.globalMatch(m_listing.lines[row].text)) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + static_cast<int>(match.capturedStart()));
            cursor.setPosition(block.position() + static_cast<int>(match.capturedEnd()),
                               QTextCursor::KeepAnchor);
            marks.append({cursor, {}});
            marks.back().format.setForeground(match.hasCaptured("comment") ? m_theme.muted : m_theme.link);
        }
    }
    setExtraSelections(marks);
}

void ListingView::revealLit() {
    const auto first = std::ranges::find(m_listing.lines, m_lit.value(0), &Listing::Line::part);
    if (m_lit.isEmpty() || first == m_listing.lines.end()) {
        return;
    }
    const int row = static_cast<int>(first - m_listing.lines.begin());
    QScrollBar& bar = *verticalScrollBar();
    if (row < bar.value() || row + 2 >= bar.value() + bar.pageStep()) {
        bar.setValue(row - bar.pageStep() / 4);
    }
}

} // namespace boomoo::app
