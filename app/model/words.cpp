#include "model/words.h"

#include "core/phrases.h"

namespace boomoo::app {

QString Words::number(long long value) {
    return QString::fromStdString(grouped(value));
}

QString Words::count(long long value, const QString& one, const QString& many) {
    return value == 1 ? one : many.arg(number(value));
}

QString Words::steps(long long value) {
    return count(value, tr("1 step"), tr("%1 steps"));
}

QString Words::states(long long value) {
    return count(value, tr("1 state"), tr("%1 states"));
}

QString Words::size(const Grid& grid) {
    return tr("%1 × %2").arg(grid.width()).arg(grid.height());
}

QString Words::place(Cell cell) {
    return tr("Row %1, column %2").arg(cell.row).arg(cell.column);
}

} // namespace boomoo::app
