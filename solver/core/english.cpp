#include <boomoo/experimental/english.h>
#include <boomoo/experimental/wording.h>

namespace boomoo {
namespace {

/// Scripts and terminals get straight quotes in place of the catalogue's curly ones.
class PlainEnglish : public Wording {
    std::string tr(const char* english) const override {
        std::string plain = english;
        for (const std::string_view quote : {"“", "”"}) {
            for (std::size_t at = plain.find(quote); at != std::string::npos; at = plain.find(quote)) {
                plain.replace(at, quote.size(), "'");
            }
        }
        return plain;
    }
};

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
    std::string words = PlainEnglish().of(fact);
    // These hints are for the command line, so they are not in the catalogue that the window shares.
    switch (fact.id) {
    case Fact::Id::IsPlan: return words + " Check it against its maze or map with: verify MAZE PLAN";
    case Fact::Id::MapMissing: return words + " Name it with --map FILE.";
    case Fact::Id::TooManyAgents: return words + " Take the first N with --ghosts N.";
    default: return words;
    }
}

} // namespace boomoo
