#include "kit/headline.h"

#include "kit/controls.h"
#include "kit/fitting_label.h"
#include "render/lettering.h"

#include <QPainter>
#include <QProgressBar>

namespace boomoo::app {
namespace {

/// This label shows one large line, whose letters get smaller if it would not fit.
class LargeLine : public QLabel {
public:
    QSize sizeHint() const override { return {0, scaled(40)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        int size = 32;
        while (size > designFontPixels &&
               QFontMetrics(uiFont(size, QFont::Bold)).horizontalAdvance(text()) > width()) {
            --size;
        }
        QPainter painter(this);
        painter.setFont(uiFont(size, QFont::Bold));
        // The capitals are centred, because a font with tall lines would lose the tail of its g.
        painter.drawText(0, (height() + painter.fontMetrics().capHeight()) / 2, text());
    }
};

} // namespace

Headline::Headline(const QString& heading)
    : m_heading(new FittingLabel("heading")),
      m_large(new LargeLine),
      m_remark(makeParagraph({}, "remark")),
      m_spacer(makeLabel({}, "remark")),
      m_bar(new QProgressBar),
      m_stop(makeButton(
          "stopButton", tr("Stop"), this, [this] { emit stopClicked(); }, "link")),
      m_retry(makeButton("retryButton", tr("Try again"), this, [this] { emit retryClicked(); }, "link")) {
    m_large->setObjectName("headline");
    m_large->setTextFormat(Qt::PlainText);
    m_large->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_remark->setObjectName("remark");
    m_bar->setRange(0, 0);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Working"));
    m_stop->setToolTip(tr("Stop (Esc)"));

    m_heading->setObjectName("heading");
    // The heading is as tall as the links beside it, so that nothing moves when they appear.
    m_heading->setContentsMargins(0, 3, 0, 3);
    QBoxLayout* top = makeRow({m_heading, m_bar, m_stop, m_retry}, 10);
    top->setStretch(0, 2);
    QBoxLayout* remark = makeRow({m_remark, m_spacer}, 0);
    remark->setStretch(0, 1);
    QBoxLayout* column = makeColumn({m_large}, 0);
    column->insertLayout(0, top);
    column->addLayout(remark);
    setLayout(column);
    m_spacer->hide();
    setHeading({heading});
    setBusy(false);
    setCanRetry(false);
}

void Headline::setHeading(QStringList choices) {
    for (QString& choice : choices) {
        choice = choice.toUpper();
    }
    m_heading->setChoices(std::move(choices));
}

void Headline::reserveLines(int lines) {
    m_spacer->setText(QString(lines - 1, '\n'));
    m_spacer->show();
}

void Headline::set(const QString& large, const QString& remark, Tone tone) {
    m_large->setText(large);
    m_remark->setText(remark);
    setTone(*m_remark, tone);
}

void Headline::setBusy(bool busy) {
    m_bar->setVisible(busy);
    m_stop->setVisible(busy);
}

void Headline::setProgress(double share) {
    constexpr int steps = 1000;
    m_bar->setRange(0, steps);
    m_bar->setValue(qRound(share * steps));
}

void Headline::setCanRetry(bool canRetry) {
    m_retry->setVisible(canRetry);
}

} // namespace boomoo::app
