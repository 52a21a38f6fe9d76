#include "window/dialogs/listing_dialog.h"

#include "kit/form_dialog.h"
#include "modes/search/listing_view.h"
#include "render/lettering.h"

namespace boomoo::app {

void showListing(const Workbench& bench, const LessonPage& page) {
    const QString program = page.program.isEmpty() ? bench.puzzle().lesson().program : page.program;
    auto* dialog = new FormDialog(bench.window,
                                  QCoreApplication::translate("ListingDialog", "This page in a program"), {});
    auto* view = new ListingView(bench.theme, 1);
    view->setFocusPolicy(Qt::StrongFocus);
    view->setMinimumSize(scaled(ListingView::wantedWidth),
                         std::clamp(bench.window.height() - scaled(280), 120, 640));
    const auto choose = [view, program](int language) {
        view->setListing(Listing::read(program, static_cast<CodeLanguage>(language)));
    };
    const int language = settings::lessonCode.get();
    // The dialog covers the page, so it repeats the page's words.
    QLabel* words = makeParagraph();
    words->setText(page.text);
    dialog->form().addRow(words);
    dialog->form().addRow(makeChoice(dialog, {{"listingInCpp", "C++"}, {"listingInPython", "Python"}},
                                     language, [choose](int chosen) {
                                         settings::lessonCode.set(chosen);
                                         choose(chosen);
                                     }));
    dialog->form().addRow(view);
    choose(language);
    view->light(page.parts);
    dialog->open();
}

} // namespace boomoo::app
