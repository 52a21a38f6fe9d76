#include "modes/draw/drawer.h"

#include "kit/button_bar.h"

#include <QPushButton>

namespace boomoo::app {

Drawer::Drawer(const Workbench& bench)
    : m_actions(bench.actions), m_textPane(new TextPane(bench.document(), bench.theme)) {
    const auto wordy = [](QAction* action) { return makeToolButton(action, Qt::ToolButtonTextBesideIcon); };
    m_actions.editCaption->setIconText(QCoreApplication::translate("Drawer", "Title"));
    QPushButton* watch = makeButton(
        "watchIt", QCoreApplication::translate("Drawer", "Watch it"), this,
        [&bench] {
            bench.actions.watchMode->trigger();
            bench.playback.seek(0);
            bench.playback.play();
        },
        "primary");
    auto* buttons = new ButtonBar(makeRow(
        {wordy(m_actions.generate), wordy(m_actions.resize), makeToolButton(m_actions.rotate),
         makeToolButton(m_actions.flipSideways), makeToolButton(m_actions.flipOver), wordy(m_actions.clear),
         nullptr, wordy(m_actions.editCaption), wordy(m_actions.textPane), watch},
        2));
    bench.model.on(Change::Answer, watch,
                   [watch, &bench] { watch->setVisible(isFinished(*bench.document().maze())); });
    watch->setVisible(isFinished(*bench.document().maze()));
    QBoxLayout* column = makeColumn({buttons, m_textPane});
    column->setContentsMargins(10, 7, 10, 7);
    column->setStretchFactor(m_textPane, 1);
    setLayout(column);
    connect(m_actions.textPane, &QAction::toggled, this, [this] { refresh(m_isShowing); });
    bench.model.on(Change::Status, this, [this] { refresh(m_isShowing); });
}

void Drawer::refresh(bool isShowing) {
    m_isShowing = isShowing;
    m_textPane->setVisible(m_actions.textPane->isChecked());
    if (isShowing && m_actions.textPane->isChecked()) {
        m_textPane->refresh();
    }
}

} // namespace boomoo::app
