#include "kit/headline.h"

#include "kit/controls.h"

#include <QProgressBar>
#include <QStyle>

namespace boomoo::app {
namespace {

/// Longer lines get smaller letters, so that they fit the panel.
constexpr int longestLargeLine = 14;

} // namespace

Headline::Headline(const QString& heading)
    : m_large(makeLabel({}, "headline")),
      m_remark(makeParagraph({}, "remark")),
      m_bar(new QProgressBar),
      m_stop(makeButton(
          "stopButton", tr("Stop"), this, [this] { emit stopClicked(); }, "link")),
      m_retry(makeButton("retryButton", tr("Try again"), this, [this] { emit retryClicked(); }, "link")) {
    m_large->setObjectName("headline");
    m_large->setFixedHeight(40);
    m_large->setMinimumWidth(1);
    m_remark->setObjectName("remark");
    m_bar->setRange(0, 0);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Working"));
    m_stop->setToolTip(tr("Stop (Esc)"));

    QLabel* label = makeLabel(heading, "heading");
    label->setFixedHeight(18);
    QBoxLayout* column = makeColumn({m_large, m_remark}, 0);
    column->insertLayout(0, makeRow({label, m_bar, m_stop, m_retry}, 10));
    setLayout(column);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setBusy(false);
    setCanRetry(false);
}

void Headline::set(const QString& large, const QString& remark, Tone tone) {
    if (const bool isLong = large.size() > longestLargeLine; m_large->property("long") != isLong) {
        m_large->setProperty("long", isLong);
        m_large->style()->polish(m_large);
    }
    m_large->setText(large);
    m_remark->setText(remark);
    setTone(*m_remark, tone);
}

void Headline::setBusy(bool busy) {
    m_bar->setVisible(busy);
    m_stop->setVisible(busy);
}

void Headline::setCanRetry(bool canRetry) {
    m_retry->setVisible(canRetry);
}

} // namespace boomoo::app
