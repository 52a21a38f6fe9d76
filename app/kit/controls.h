#pragma once

#include "model/settings.h"
#include "model/tone.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

// The small parts that panels are made of. `resources/style.qss` gives each role its look. Labels show plain
// text only, and buttons take the focus only by Tab, so that a click leaves the keys with the maze.
namespace boomoo::app {

using Callback = std::function<void()>;

/// `role` is "heading", "title", "strong", "muted" or empty.
QLabel* makeLabel(const QString& text, const char* role = "");
QLabel* makeParagraph(const QString& text = {}, const char* role = "");

/// Adds a section's heading, with room above it, and perhaps a control at its right end.
void addHeading(QBoxLayout& column, const QString& text, QWidget* control = nullptr);

void setTone(QWidget& widget, Tone tone);

/// `role` is "primary", "link" or empty.
QPushButton* makeButton(const char* name, const QString& text, QObject* context, const Callback& onClick,
                        const char* role = "");

/// A button that stands for an action, and is on when that is.
QPushButton* makeButton(QAction* action, const char* role = "");

struct ActionSpec {
    QString name; ///< Its object name, and that of its buttons.
    QString text;
    QString icon;
    QList<QKeySequence> keys;
};

/// An action of the owner's window, with its first key in its tooltip.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, const Callback& onTrigger = {});
/// The same, checkable.
QAction* makeToggle(QWidget* owner, const ActionSpec& spec, const Callback& onTrigger = {});
void setActionText(QAction& action, const QString& text);

/// Runs a callback whenever an action is triggered, for as long as the context lives.
void whenTriggered(const QAction* action, const QObject* context, const Callback& callback);

/// Gives a checkable action the value of a setting, and keeps the setting up to date.
void remember(QAction* action, const settings::Number& setting);

/// The platform's keys for a standard action. Some platforms have none, so a `usual` one can be put first.
QList<QKeySequence> keysFor(QKeySequence::StandardKey key, const QKeySequence& usual = {});

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Follows a checkable action.
QWidget* makeCheckBox(QAction* action);

/// Checkable actions side by side, of which one is on.
QWidget* makeSwitch(const QList<QAction*>& actions, Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly);

/// A switch that tells the number of the option that is clicked.
QWidget* makeChoice(QWidget* owner, std::initializer_list<ActionSpec> options, int chosen,
                    const std::function<void(int)>& onChosen);

/// A widget that holds a layout, so that its parts can be shown and hidden together.
QWidget* makeGroup(QLayout* layout);

/// A row or column without margins. A null widget stands for a stretch.
QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);
QBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing = 6);

/// Chinese marks an access key as "(&S)" after the words, and then all of that goes.
QString withoutAccessKey(QString text);

} // namespace boomoo::app
