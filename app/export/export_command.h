#pragma once

#include "stage/puzzle.h"

class QCommandLineParser;

namespace boomoo::app {

/// These exit statuses are the same as those of boomoo-cli.
enum Exit { Done = 0, BadInput = 2, Limit = 3 };

/// Writes a line to standard error, and returns `BadInput`.
Exit refuse(const QString& cause);

void addExportOptions(QCommandLineParser& parser, const Puzzles& puzzles);

/// Runs `boomoo --export`.
Exit runExport(const QCommandLineParser& parser, const Puzzles& puzzles);

} // namespace boomoo::app
