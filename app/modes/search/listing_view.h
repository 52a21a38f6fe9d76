#pragma once

#include "kit/text_view.h"
#include "model/listing.h"
#include "render/theme.h"

namespace boomoo::app {

/// This view shows a whole program, with some of its parts highlighted.
class ListingView : public TextView {
    Q_OBJECT

public:
    /// The view needs this width for the longest lines, at a font of 13 pixels.
    static constexpr int wantedWidth = 490;

    ListingView(const Theme& theme, int mostLines);

    void setListing(Listing listing);
    /// Highlights the parts, and scrolls to the first of them unless it is in view.
    void light(const QStringList& parts);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void colour();
    void revealLit();

    const Theme& m_theme;
    Listing m_listing;
    QStringList m_lit;
};

} // namespace boomoo::app
