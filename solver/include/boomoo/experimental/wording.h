// Experimental: this header may change in any release.

#pragma once

#include <boomoo/fact.h>

#include <string>
#include <string_view>
#include <vector>

/// This macro tells Qt's `lupdate` under which context to collect the `tr` calls of a class.
#define BOOMOO_TRANSLATION_CONTEXT(name) static constexpr const char* context = #name;

namespace boomoo {

/// A wording turns facts into sentences. This class writes English. For another language, a subclass
/// overrides `tr` and `number`.
///
/// Each id has one English pattern, which is translated and then has these fields filled in:
///
///     {0} {#0} {0 row}      the first number, as "2,048", "2048" or "2,048 rows"; likewise 1 and 2
///     {seconds}             the first number, converted from nanoseconds
///     {lines}               the first number, with a bit for each line of the board, as "row 1 and column 3"
///     {row} {column}        the first cell
///     {toRow} {toColumn}    the second cell
///     {text} {TEXT}         the text, as it is or in capitals
///     {letters}             the text's letters, as "a, b and c"
///
/// `{0 row}` makes an English plural, so a translation writes `{0}` and its own noun.
class Wording {
public:
    BOOMOO_TRANSLATION_CONTEXT(Fact)

    virtual ~Wording() = default;

    /// The result is one or more whole sentences, or is empty if there is no fact.
    std::string of(const Fact& fact) const;

protected:
    virtual std::string tr(const char* english) const { return english; }
    virtual std::string number(long long value) const;

private:
    std::string pattern(Fact::Id id) const;
    std::string valueOf(std::string_view field, const Fact& fact) const;
    std::string listed(const std::vector<std::string>& items) const;
    std::string boardLines(std::int64_t bits) const;
};

} // namespace boomoo
