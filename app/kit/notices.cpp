#include "kit/notices.h"

#include "render/icons.h"

#include <QTimer>

namespace boomoo::app {

Notices::Notices() {
    setLayout(makeColumn({}, 0));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Notices::post(const QString& topic, Tone tone, const QString& text, const std::vector<Choice>& choices) {
    withdraw(topic);
    auto* notice = new QFrame;
    notice->setObjectName(topic);
    notice->setProperty("role", "notice");
    setTone(*notice, tone);

    QLabel* label = makeParagraph(text);
    label->setAlignment(Qt::AlignVCenter);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* row = makeRow({label}, 8);
    row->setStretch(0, 1);
    row->setContentsMargins(16, 3, 8, 3);
    for (const Choice& choice : choices) {
        const auto choose = [this, topic, act = choice.act] {
            withdraw(topic);
            act();
        };
        row->addWidget(
            makeButton(choice.name, choice.text, this, choose, &choice == choices.data() ? "primary" : ""));
    }
    row->addWidget(makeToolButton(
        makeAction(notice, {"dismiss", tr("Dismiss"), "close"}, [this, topic] { withdraw(topic); })));
    notice->setLayout(row);
    layout()->addWidget(notice);
    notice->show();
    m_notices[topic] = notice;
}

void Notices::withdrawSoon(const QString& topic) {
    constexpr std::chrono::seconds delay{8};
    QTimer::singleShot(delay, m_notices.value(topic), [this, topic] { withdraw(topic); });
}

void Notices::withdraw(const QString& topic) {
    if (QFrame* notice = m_notices.take(topic)) {
        notice->hide();
        notice->deleteLater();
    }
}

} // namespace boomoo::app
