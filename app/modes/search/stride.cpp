#include "modes/search/stride.h"

#include "kit/controls.h"

#include <algorithm>

namespace boomoo::app {

StrideSwitch::StrideSwitch(Stage& owner, const QString& layerName)
    : m_actions{makeAction(&owner, {"byLines", tr("By l&ine"), {}, {Qt::Key_I}}),
                makeAction(&owner, {"byStates", tr("By stat&e"), {}, {Qt::Key_E}}),
                makeAction(&owner, {"byLayers", layerName, {}, {Qt::Key_L}})} {
    setLayout(makeRow({makeSwitch({m_actions.begin(), m_actions.end()})}));
    m_actions[static_cast<int>(owner.view().stride.value_or(Stride::State))]->setChecked(true);
    m_isChosen = owner.view().stride.has_value();
    for (const QAction* action : m_actions) {
        whenTriggered(action, this, [this] {
            m_isChosen = true;
            emit chosen();
        });
    }
}

Stride StrideSwitch::stride() const {
    return static_cast<Stride>(std::ranges::find_if(m_actions, &QAction::isChecked) - m_actions.begin());
}

void StrideSwitch::suggest(Stride stride) {
    if (!std::exchange(m_isChosen, true)) {
        m_actions[static_cast<int>(stride)]->setChecked(true);
    }
}

void StrideSwitch::forbidLines(const QString& why) {
    m_actions.front()->setEnabled(false);
    m_actions.front()->setToolTip(why);
}

} // namespace boomoo::app
