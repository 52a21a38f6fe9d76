#include "core/ascii.h"

#include <boomoo/experimental/english.h>
#include <boomoo/experimental/wording.h>

#include <algorithm>
#include <charconv>

namespace boomoo {
namespace {

std::string decimal(double value) {
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return {digits.data(), end};
}

/// A missing item reads as zero, since a caller may have made the fact.
template <typename Item>
Item itemAt(const std::vector<Item>& items, std::size_t index) {
    return index < items.size() ? items[index] : Item();
}

} // namespace

std::string Wording::of(const Fact& fact) const {
    const std::string whole = pattern(fact.id);
    std::string_view rest = whole;
    std::string words;
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = rest.find('}');
        words.append(rest.substr(0, open)).append(valueOf(rest.substr(open + 1, close - open - 1), fact));
        rest.remove_prefix(close + 1);
    }
    return words.append(rest);
}

std::string Wording::number(long long value) const {
    return grouped(value);
}

std::string Wording::valueOf(std::string_view field, const Fact& fact) const {
    if (field == "row" || field == "toRow") {
        return std::to_string(itemAt(fact.cells, field == "row" ? 0 : 1).row);
    }
    if (field == "column" || field == "toColumn") {
        return std::to_string(itemAt(fact.cells, field == "column" ? 0 : 1).column);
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
        std::vector<std::string> letters;
        for (const char letter : fact.text) {
            letters.emplace_back(1, letter);
        }
        return listed(letters);
    }
    if (field == "lines") {
        return boardLines(itemAt(fact.numbers, 0));
    }
    if (field == "seconds") {
        return decimal(static_cast<double>(itemAt(fact.numbers, 0)) / 1e9);
    }
    if (field.starts_with('#')) {
        return std::to_string(itemAt(fact.numbers, field[1] - '0'));
    }
    const std::int64_t value = itemAt(fact.numbers, field[0] - '0');
    return field.size() == 1 ? number(value) : counted(value, field.substr(2));
}

std::string Wording::listed(const std::vector<std::string>& items) const {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? tr(" and ") : tr(", ");
        }
        list += items[i];
    }
    return list;
}

std::string Wording::boardLines(std::int64_t bits) const {
    std::vector<std::string> names;
    for (const std::string& name :
         {tr("row 1"), tr("row 2"), tr("row 3"), tr("column 1"), tr("column 2"), tr("column 3"),
          tr("the diagonal from the top left"), tr("the diagonal from the top right")}) {
        if ((bits & 1) != 0) {
            names.push_back(name);
        }
        bits >>= 1;
    }
    return listed(names);
}

} // namespace boomoo
