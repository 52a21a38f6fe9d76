#pragma once

#include "model/settings.h"
#include "model/tone.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

// These functions make the small parts of panels. `resources/style.qss` gives each role its look. Labels show
// plain text only, and buttons take the focus only by Tab, so that a click leaves the keyboard focus on the
// maze.
namespace boomoo::app {

using Callback = std::function<void()>;

/// `role` is "heading", "title", "story", "strong", "muted" or empty.
QLabel* makeLabel(const QString& text, const char* role = "");
QLabel* makeParagraph(const QString& text = {}, const char* role = "");

/// Makes a paragraph that always takes this many lines, so that what lies round it holds still.
QLabel* makeLines(int lines, const char* role = "");
/// Adds a section's heading, with room above it, and perhaps a control at its right end.
void addHeading(QBoxLayout& column, const QString& text, QWidget* control = nullptr);

void setTone(QWidget& widget, Tone tone);

/// `role` is "primary", "link" or empty.
QPushButton* makeButton(const char* name, const QString& text, QObject* context, const Callback& onClick,
                        const char* role = "");

/// Makes a button that triggers an action, and is enabled whenever the action is.
QPushButton* makeButton(QAction* action, const char* role = "");

struct ActionSpec {
    QString name; ///< This is the object name of the action and of its buttons.
    QString text;
    QString icon;
    QList<QKeySequence> keys;
};

/// Makes an action of the owner's window. Its tooltip names its first key.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, const Callback& onTrigger = {});
/// Makes a checkable action, in the same way as `makeAction`.
QAction* makeToggle(QWidget* owner, const ActionSpec& spec, const Callback& onTrigger = {});
void setActionText(QAction& action, const QString& text);

/// Runs a callback whenever an action is triggered, for as long as the context lives.
void whenTriggered(const QAction* action, const QObject* context, const Callback& callback);

/// Gives a checkable action the value of a setting, and keeps the setting up to date.
void remember(QAction* action, const settings::Number& setting, std::optional<bool> first = std::nullopt);

/// Returns the platform's keys for a standard action. Some platforms have none, so a `usual` key can be put
/// first.
QList<QKeySequence> keysFor(QKeySequence::StandardKey key, const QKeySequence& usual = {});

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Hides a widget whenever an action is disabled. The widget must have a parent already.
void showWhileEnabled(QWidget* widget, const QAction* action);
/// Makes a check box that stays in step with a checkable action, and hides while that is disabled.
QWidget* makeCheckBox(QAction* action);

/// Makes a row of buttons for checkable actions, of which one is checked at a time.
QWidget* makeSwitch(const QList<QAction*>& actions, Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly);

/// Makes a switch that calls `onChosen` with the index of the option that is clicked.
QWidget* makeChoice(QWidget* owner, std::initializer_list<ActionSpec> options, int chosen,
                    const std::function<void(int)>& onChosen);

/// Makes a widget that holds a layout, so that its parts can be shown and hidden together.
QWidget* makeGroup(QLayout* layout);

/// These make a row or a column without margins. A null widget stands for a stretch.
QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);
QBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing = 6);

/// Removes the "&" that marks an access key, or the whole "(&S)" that Chinese puts after the words.
QString withoutAccessKey(QString text);

} // namespace boomoo::app
