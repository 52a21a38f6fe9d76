#pragma once

#include "model/view.h"

#include <vector>

namespace boomoo::app {

/// A page teaches one idea on one maze. Its title and text become that maze's caption.
struct LessonPage {
    QString title;
    QString text;
    QString task;
    View view;
};

/// Each page has the maze of its number in `resources/lessons/NAME.txt`.
struct Lesson {
    QString name;
    std::vector<LessonPage> pages;
};

} // namespace boomoo::app
