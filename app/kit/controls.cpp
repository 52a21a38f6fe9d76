#include "kit/controls.h"

#include "kit/button_bar.h"
#include "kit/keys.h"
#include "render/icons.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QRegularExpression>
#include <QStyle>

namespace boomoo::app {
namespace {

QBoxLayout* fill(QBoxLayout* layout, std::initializer_list<QWidget*> widgets, int spacing) {
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

class FixedLines : public QLabel {
public:
    explicit FixedLines(int lines) : m_lines(lines) {}

    /// The height allows for Chinese, whose lines are taller than the font says.
    QSize sizeHint() const override { return {1, m_lines * qCeil(1.48 * fontInfo().pixelSize())}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return false; }

private:
    int m_lines;
};

/// This filter makes a switch's buttons act as radio buttons do: the arrows choose a neighbour, and Enter
/// chooses the option that has the focus before it accepts a dialog.
class SwitchKeys : public QObject {
public:
    using QObject::QObject;

    void add(QToolButton* button) {
        m_buttons << button;
        button->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        const qsizetype focused = m_buttons.indexOf(watched);
        const std::optional<Cell> way = isPlain(key) ? directionOf(key) : std::nullopt;
        if (event->type() == QEvent::KeyPress && (way || isEnter(key))) {
            const Cell move = way.value_or(Cell());
            choose(m_buttons.value(focused + move.row + move.column));
        }
        if (way) {
            event->accept();
        }
        return way.has_value();
    }

private:
    static void choose(QToolButton* button) {
        if (button != nullptr && button->isEnabled()) {
            if (!button->isChecked()) {
                button->click();
            }
            button->setFocus(Qt::TabFocusReason);
        }
    }

    QList<QToolButton*> m_buttons;
};

} // namespace

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setText(role == std::string_view("heading") ? text.toUpper() : text);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeLines(int lines, const char* role) {
    auto* label = new FixedLines(lines);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

void addHeading(QBoxLayout& column, const QString& text, QWidget* control) {
    column.addSpacing(column.count() == 0 ? 0 : 10);
    column.addLayout(makeRow({makeLabel(text, "heading"), nullptr, control}));
}

void setTone(QWidget& widget, Tone tone) {
    constexpr std::array names{"plain", "good", "warning", "bad"};
    if (const char* name = names[static_cast<int>(tone)]; widget.property("tone") != name) {
        widget.setProperty("tone", name);
        widget.style()->polish(&widget);
    }
}

QPushButton* makeButton(const char* name, const QString& text, QObject* context, const Callback& onClick,
                        const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    if (role == std::string_view("link")) {
        button->setCursor(Qt::PointingHandCursor);
    }
    QObject::connect(button, &QPushButton::clicked, context, onClick);
    return button;
}

QPushButton* makeButton(QAction* action, const char* role) {
    QPushButton* button =
        makeButton("", withoutAccessKey(action->text()), action, [action] { action->trigger(); }, role);
    button->setObjectName(action->objectName());
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QAction* makeAction(QWidget* owner, const ActionSpec& spec, const Callback& onTrigger) {
    auto* action = new QAction(icon(spec.icon), {}, owner);
    action->setObjectName(spec.name);
    action->setShortcuts(shortcutsOn(system::host, spec.keys));
    action->setMenuRole(QAction::NoRole); // On macOS, Qt would otherwise guess a role from the words.
    setActionText(*action, spec.text);
    owner->addAction(action);
    if (onTrigger) {
        QObject::connect(action, &QAction::triggered, owner, onTrigger);
    }
    return action;
}

QAction* makeToggle(QWidget* owner, const ActionSpec& spec, const Callback& onTrigger) {
    QAction* action = makeAction(owner, spec, onTrigger);
    action->setCheckable(true);
    return action;
}

void whenTriggered(const QAction* action, const QObject* context, const Callback& callback) {
    QObject::connect(action, &QAction::triggered, context, callback);
}

void remember(QAction* action, const settings::Number& setting, std::optional<bool> first) {
    action->setChecked(first.value_or(setting.get() != 0));
    QObject::connect(action, &QAction::toggled, action, [&setting](bool on) { setting.set(on ? 1 : 0); });
}

QString withoutAccessKey(QString text) {
    static const QRegularExpression key(QStringLiteral(R"(\(&\w\)|&)"));
    return text.remove(key);
}

void setActionText(QAction& action, const QString& text) {
    const QString plain = withoutAccessKey(text).remove(u'…');
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    action.setText(text);
    action.setIconText(plain);
    action.setToolTip(key.isEmpty() ? plain : QStringLiteral("%1 (%2)").arg(plain, key));
}

QList<QKeySequence> keysFor(QKeySequence::StandardKey key, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    if (!usual.isEmpty()) {
        keys.removeAll(usual);
        keys.prepend(usual);
    }
    return keys;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void showWhileEnabled(QWidget* widget, const QAction* action) {
    widget->setVisible(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, widget, &QWidget::setVisible);
}

QWidget* makeCheckBox(QAction* action) {
    auto* box = new QCheckBox(action->iconText());
    box->setObjectName(action->objectName());
    box->setToolTip(action->toolTip());
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    QWidget* group = makeGroup(makeRow({box}));
    showWhileEnabled(box, action);
    return group;
}

QWidget* makeSwitch(const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
    QBoxLayout* row = makeRow({}, 2);
    auto* group = new QActionGroup(row);
    auto* keys = new SwitchKeys(row);
    for (QAction* action : actions) {
        action->setCheckable(true);
        group->addAction(action);
        QToolButton* button = makeToolButton(action, style);
        button->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
        row->addWidget(button);
        keys->add(button);
    }
    auto* frame = new ButtonBar(row);
    frame->setProperty("role", "switch");
    return frame;
}

QWidget* makeChoice(QWidget* owner, std::initializer_list<ActionSpec> options, int chosen,
                    const std::function<void(int)>& onChosen) {
    QList<QAction*> actions;
    for (const ActionSpec& option : options) {
        actions << makeAction(owner, option,
                              [onChosen, number = static_cast<int>(actions.size())] { onChosen(number); });
    }
    QWidget* choice = makeSwitch(actions);
    actions[chosen]->setChecked(true);
    return choice;
}

QWidget* makeGroup(QLayout* layout) {
    auto* group = new QWidget;
    group->setLayout(layout);
    return group;
}

QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    return fill(new QHBoxLayout, widgets, spacing);
}

QBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing) {
    return fill(new QVBoxLayout, widgets, spacing);
}

} // namespace boomoo::app
