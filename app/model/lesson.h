#pragma once

#include "model/view.h"

#include <QStringList>

#include <vector>

namespace boomoo::app {

/// A question is answered by a click on a cell of the maze, or on a square of the table of states.
struct Question {
    Cell answer;
    QString praise; ///< This says why the answer is right.
    QString hint;
    bool isInDiagram = false;
};

/// A page teaches one idea on one maze. Its title and text become that maze's caption.
struct LessonPage {
    QString title;
    QString text;
    QString task;
    int maze = 0; ///< This is the maze's index in `resources/lessons/NAME.txt`.
    View view;
    QStringList parts; ///< The page explains these parts of a `Listing`.
    std::optional<Question> question;
    QString program;            ///< This names the listing, unless it is the lesson's own.
    bool startsProgram = false; ///< The page offers a starter file.
};

struct Lesson {
    QString name;
    QString program;
    std::vector<LessonPage> pages;
};

} // namespace boomoo::app
