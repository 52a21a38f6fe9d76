#pragma once

#include "system/file_error.h"

#include <QCoreApplication>

namespace boomoo::app {

/// Many parts of the window need these phrases.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// The result is like "6,996".
    static QString number(long long value);

    /// These are for a label that stands alone. A sentence has its own `%Ln`.
    static QString steps(int value);
    static QString states(int value);

    /// This joins whole sentences. Not every language puts a space between them.
    static QString sentences(const QStringList& each);

    /// The results are like "one, two and three" and "one, two, three".
    static QString listed(const QStringList& items);
    static QString commas(const QStringList& items);

    /// The result is like "a, b and c".
    static QString letters(std::string_view letters);

    /// The result is like "13 × 8".
    static QString size(const Grid& grid);

    /// The result is like "Row 3, column 5".
    static QString place(Cell cell);

    /// This words a fact in the window's language. The result is empty if there is no fact.
    static QString of(const Fact& fact);

    /// The result is like "NAME, line 3, column 5: Cause."
    static QString of(const QString& name, const Diagnostic& remark);
    static QString of(const system::FileError& error);
};

} // namespace boomoo::app
