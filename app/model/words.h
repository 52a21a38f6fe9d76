#pragma once

#include <boomoo/grid.h>

#include <QCoreApplication>

namespace boomoo::app {

/// Phrases that many parts of the window need.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// "6,996".
    static QString number(long long value);

    /// `one` if the value is 1, else `many` with the value in the place of %1.
    static QString count(long long value, const QString& one, const QString& many);

    static QString steps(long long value);
    static QString states(long long value);

    /// "13 × 8".
    static QString size(const Grid& grid);

    /// "Row 3, column 5".
    static QString place(Cell cell);
};

} // namespace boomoo::app
