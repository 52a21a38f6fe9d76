#pragma once

#include "model/judging.h"

#include <QCoreApplication>

namespace boomoo::app {

/// This class puts the details of a judgement into text.
struct FailureText {
    Q_DECLARE_TR_FUNCTIONS(FailureText)

public:
    struct Transcript {
        QString heading;
        QString text; ///< A line of the source that a tool points at begins with ">".
    };

    /// Returns the source at the line of the bug, or what the compiler or the program has written, if any of
    /// that is worth reading.
    static Transcript transcriptOf(const Judging::Outcome& outcome);
    /// Says which word of the output was taken for each maze.
    static QString wordsByMaze(const Exam& failure);
    /// Returns the whole report, for the clipboard.
    static QString reportOf(const QString& name, const Judging::Outcome& outcome);
};

} // namespace boomoo::app
