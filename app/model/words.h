#pragma once

#include "system/file_error.h"

#include <QCoreApplication>

namespace boomoo::app {

/// Phrases that many parts of the window need.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// "6,996".
    static QString number(long long value);

    /// For a label of its own. A sentence has its own `%Ln`.
    static QString steps(int value);
    static QString states(int value);

    /// Whole sentences, one after another. Not every language puts a space between them.
    static QString sentences(const QStringList& each);

    /// "one, two and three", or "one, two, three".
    static QString listed(const QStringList& items);
    static QString commas(const QStringList& items);

    /// "a, b and c".
    static QString letters(std::string_view letters);

    /// "row 1 and column 3", from a bit for each row, column and diagonal.
    static QString boardLines(int bits);

    /// "13 × 8".
    static QString size(const Grid& grid);

    /// "Row 3, column 5".
    static QString place(Cell cell);

    /// The solver's fact as whole sentences. Empty for no fact.
    static QString of(const Fact& fact);

    /// "NAME, line 3, column 5: Cause."
    static QString of(const QString& name, const Diagnostic& remark);
    static QString of(const system::FileError& error);
};

} // namespace boomoo::app
