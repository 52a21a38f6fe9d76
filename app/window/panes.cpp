#include "window/panes.h"

#include "render/lettering.h"

#include <QEvent>
#include <QSplitter>

namespace boomoo::app {
namespace {

// These lengths are for a font of 13 pixels.
constexpr int narrowestLeft = 172;
constexpr int narrowestMiddle = 428;
constexpr int narrowestRight = 308;
constexpr int lowestPanes = 340;
constexpr int lessonHeight = 40; ///< A lesson's words need this much more.
/// Whatever the font, this height leaves room for the bars and a notice in a window of 640 pixels.
constexpr int mostOfLowestPanes = 420;

int unscaled(int pixels) {
    return qRound(1000.0 * pixels / scaled(1000));
}

QSplitter* makeSplitter(const char* name, Qt::Orientation orientation,
                        std::initializer_list<QWidget*> widgets) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1); // Qt gives so thin a line a few pixels on either side to grab it by.
    splitter->setChildrenCollapsible(false);
    for (QWidget* widget : widgets) {
        splitter->addWidget(widget);
    }
    return splitter;
}

} // namespace

Panes::Panes(const Actions& actions, QWidget* left, QWidget* picture, QWidget* under, QWidget* right)
    : m_actions(actions),
      m_left(left),
      m_picture(picture),
      m_under(under),
      m_right(right),
      m_columns(makeSplitter("columns", Qt::Horizontal, {left, right})),
      m_rows(makeSplitter("rows", Qt::Vertical, {picture, under})) {
    m_columns->insertWidget(1, m_rows);
    m_columns->setParent(this);
    remember(actions.showList, settings::showList);
    remember(actions.showTimeline, settings::showTimeline);
    remember(actions.showPanel, settings::showPanel);
    for (const QAction* action : {actions.showList, actions.showTimeline, actions.showPanel}) {
        connect(action, &QAction::toggled, this, &Panes::arrange);
    }
    connect(m_columns, &QSplitter::splitterMoved, this, &Panes::rememberWidths);
    connect(m_rows, &QSplitter::splitterMoved, this, &Panes::rememberHeight);
}

void Panes::follow(const Document& document) {
    m_needsLeft = document.count() > 1;
    m_hasLesson = document.origin().isLesson;
    arrange();
}

void Panes::setUnder(bool hasContent, const settings::Number* height) {
    m_hasUnder = hasContent;
    m_underHeight = height;
    arrange();
}

void Panes::setWantedRight(int width) {
    m_wantedRight = width;
    arrange();
}

void Panes::setBare(bool isBare) {
    m_isBare = isBare;
    arrange();
}

QSize Panes::minimumSizeHint() const {
    return {scaled(narrowestMiddle) + (showsRight() ? scaled(narrowestRight) + 1 : 0),
            std::min(scaled(lowestPanes), mostOfLowestPanes) + (m_hasLesson ? lessonHeight : 0)};
}

bool Panes::event(QEvent* event) {
    // A request for layout comes when a part asks for another size, as it does after a change of font.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    return QWidget::event(event);
}

void Panes::arrange() {
    const int widening = showsRight() ? std::max(m_wantedRight - narrowestRight, 0) : 0;
    const bool hasRoomLeft = width() > minimumSizeHint().width() + scaled(narrowestLeft + widening);
    m_actions.showList->setEnabled(!m_isBare && m_needsLeft && hasRoomLeft);
    m_showsLeft = m_actions.showList->isEnabled() && m_actions.showList->isChecked();
    m_actions.showPanel->setEnabled(!m_isBare);
    m_left->setVisible(m_showsLeft);
    m_right->setVisible(showsRight());
    m_under->setVisible(m_isBare || (m_hasUnder && m_actions.showTimeline->isChecked()));
    m_left->setMinimumWidth(scaled(narrowestLeft));
    m_rows->setMinimumWidth(scaled(narrowestMiddle));
    m_right->setMinimumWidth(scaled(narrowestRight));
    m_columns->setGeometry(rect());

    int spare = width() - scaled(narrowestMiddle);
    const int leftLeast = m_showsLeft ? scaled(narrowestLeft) + 1 : 0;
    const int right = showsRight()
                          ? std::min(scaled(std::max(settings::panelWidth.get(), narrowestRight + widening)),
                                     spare - leftLeast - 1)
                          : 0;
    spare -= showsRight() ? right + 1 : 0;
    const int left =
        m_showsLeft ? std::min(scaled(std::max(settings::listWidth.get(), narrowestLeft)), spare - 1) : 0;
    spare -= m_showsLeft ? left + 1 : 0;
    m_columns->setSizes({left, scaled(narrowestMiddle) + spare, right});

    const int natural = m_under->sizeHint().height();
    const int chosen = m_underHeight != nullptr ? scaled(m_underHeight->get()) : 0;
    const int pictureLeast = std::max(m_picture->minimumSizeHint().height(),
                                      m_picture->layout()->minimumHeightForWidth(m_rows->width()));
    const int under = std::min(chosen > 0 ? chosen : natural, height() - 1 - pictureLeast);
    m_under->setMaximumHeight(m_underHeight != nullptr ? QWIDGETSIZE_MAX : natural);
    m_rows->setSizes({height() - 1 - under, under});
    updateGeometry();
}

void Panes::rememberWidths() {
    if (m_showsLeft) {
        settings::listWidth.set(unscaled(m_left->width()));
    }
    if (showsRight()) {
        settings::panelWidth.set(unscaled(m_right->width()));
    }
}

void Panes::rememberHeight() {
    if (m_underHeight != nullptr) {
        m_underHeight->set(unscaled(m_under->height()));
    }
}

} // namespace boomoo::app
