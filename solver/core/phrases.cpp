#include "core/phrases.h"

namespace boomoo {

std::string counted(long long number, std::string_view singular) {
    return grouped(number) + " " + std::string(singular) + (number == 1 ? "" : "s");
}

std::string grouped(long long number) {
    std::string digits = std::to_string(number);
    const int firstDigit = number < 0 ? 1 : 0;
    for (int place = static_cast<int>(digits.size()) - 3; place > firstDigit; place -= 3) {
        digits.insert(place, 1, ',');
    }
    return digits;
}

std::string listed(std::span<const std::string> items) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? " and " : ", ";
        }
        list += items[i];
    }
    return list;
}

std::string placeOf(Cell cell) {
    return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
}

} // namespace boomoo
