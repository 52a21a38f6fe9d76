#include "core/ascii.h"
#include "core/english_patterns.h"

#include <boomoo/experimental/english.h>

#include <algorithm>
#include <charconv>

namespace boomoo {
namespace {

std::string decimal(double value) {
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return {digits.data(), end};
}

template <typename Items>
std::string listed(const Items& items) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? " and " : ", ";
        }
        list += items[i];
    }
    return list;
}

std::vector<std::string_view> lineNames(std::int64_t bits) {
    std::vector<std::string_view> names;
    for (const char* name : {"row 1", "row 2", "row 3", "column 1", "column 2", "column 3",
                             "the diagonal from the top left", "the diagonal from the top right"}) {
        if ((bits & 1) != 0) {
            names.emplace_back(name);
        }
        bits >>= 1;
    }
    return names;
}

/// What a fact lacks reads as zero, since a caller may have made it.
template <typename Item>
Item itemAt(const std::vector<Item>& items, std::size_t index) {
    return index < items.size() ? items[index] : Item();
}

std::string valueOf(std::string_view field, const Fact& fact) {
    if (field == "at" || field == "to") {
        const Cell cell = itemAt(fact.cells, field == "at" ? 0 : 1);
        return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
    }
    if (field == "xy") {
        const Cell cell = itemAt(fact.cells, 0);
        return "x " + std::to_string(cell.column) + ", y " + std::to_string(cell.row);
    }
    if (field == "text") {
        return fact.text;
    }
    if (field == "TEXT") {
        std::string capitals = fact.text;
        std::ranges::transform(capitals, capitals.begin(), upperCase);
        return capitals;
    }
    if (field == "letters") {
        return listed(fact.text);
    }
    if (field == "lines") {
        return listed(lineNames(itemAt(fact.numbers, 0)));
    }
    if (field == "seconds") {
        return decimal(static_cast<double>(itemAt(fact.numbers, 0)) / 1e9);
    }
    if (field.starts_with('#')) {
        return std::to_string(itemAt(fact.numbers, field[1] - '0'));
    }
    const std::int64_t number = itemAt(fact.numbers, field[0] - '0');
    return field.size() == 1 ? grouped(number) : counted(number, field.substr(2));
}

} // namespace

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

std::string inEnglish(const Fact& fact) {
    std::string_view rest = englishPattern(fact.id);
    std::string words;
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = rest.find('}');
        words.append(rest.substr(0, open)).append(valueOf(rest.substr(open + 1, close - open - 1), fact));
        rest.remove_prefix(close + 1);
    }
    return words.append(rest);
}

} // namespace boomoo
