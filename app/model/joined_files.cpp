#include "model/joined_files.h"

#include "model/words.h"

#include <QCollator>
#include <QFileInfo>

#include <algorithm>

namespace boomoo::app {

JoinedFiles JoinedFiles::load(QStringList paths, const Control& control) {
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(paths, collator);

    JoinedFiles joined;
    std::size_t bytes = 0;
    for (const QString& path : std::as_const(paths)) {
        const QString name = QFileInfo(path).fileName();
        LoadedFile file = files::load(path, system::parseMazes, control);
        if (file.error) {
            return {.error = Words::of(*file.error)};
        }
        std::vector<Maze>& mazes = file.content.mazes;
        if (!joined.mazes.empty() && mazes.front().index() != joined.mazes.front().index()) {
            return {.error = tr("%1 and %2 hold different puzzles, so they cannot share a list.")
                                 .arg(QFileInfo(paths.front()).fileName(), name)};
        }
        for (Maze& maze : mazes) {
            if (captionOf(maze).title.empty()) {
                setCaption(maze, {name.simplified().toStdString(), captionOf(maze).notes});
            }
        }
        bytes += writeMazes(mazes).size();
        if (joined.mazes.size() + mazes.size() > maxMazesInFile || bytes > maxFileBytes) {
            return {.error = tr("From %1 on, these files hold more than one file can.").arg(name)};
        }
        std::ranges::move(mazes, std::back_inserter(joined.mazes));
        joined.inputs.insert(joined.inputs.end(), file.inputs.begin(), file.inputs.end());
        for (const Diagnostic& note : file.content.notes) {
            joined.notes << Words::of(name, note);
        }
    }
    return joined;
}

} // namespace boomoo::app
