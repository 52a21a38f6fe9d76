#include "kit/expander.h"

#include "kit/controls.h"
#include "render/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace boomoo::app {

QWidget* makeExpander(QAction* action, QWidget* content) {
    QPushButton* heading = makeButton(action, "expander");
    heading->setCheckable(true);
    QWidget* section = makeGroup(makeColumn({heading}, 0));
    if (content != nullptr) {
        content->layout()->setContentsMargins(0, 2, 0, 10);
        section->layout()->addWidget(content);
    }
    const auto refresh = [=] {
        heading->setVisible(action->isEnabled());
        heading->setChecked(action->isChecked());
        heading->setIcon(icon(action->isChecked() ? "expanded" : "forward"));
        if (content != nullptr) {
            content->setVisible(action->isEnabled() && action->isChecked());
        }
    };
    QObject::connect(action, &QAction::changed, section, refresh);
    refresh();
    return section;
}

} // namespace boomoo::app
