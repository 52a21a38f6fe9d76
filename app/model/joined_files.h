#pragma once

#include "model/maze_files.h"

#include <QCoreApplication>
#include <QStringList>

namespace boomoo::app {

/// This holds the mazes of several files as one list.
struct JoinedFiles {
    Q_DECLARE_TR_FUNCTIONS(JoinedFiles)

public:
    /// Reads the files in the order of their names, with 2 before 10. A maze without a title gets its file's
    /// name. Any thread may call this.
    static JoinedFiles load(QStringList paths, const Control& control);

    std::vector<Maze> mazes;
    system::Paths inputs;
    QStringList notes;
    QString error; ///< With an error there are no mazes.
};

} // namespace boomoo::app
