#include <boomoo/experimental/pair_table.h>

namespace boomoo {
namespace {

void note(PairTable::Square& square, SearchRecord::Id id, int depth, Side side) {
    square.depths[static_cast<int>(side)] = depth;
    if (side == Side::Start || square.depths[0] == PairTable::Square::unseen) {
        square.nearest = id;
    }
}

} // namespace

PairTable::PairTable(const SearchRecord& record, Pair pair)
    : m_record(record), m_pair(pair), m_floorCount(record.floorCount()) {
    Squares squares(m_floorCount * m_floorCount);
    SearchRecord::Tuple buffer = record.starts();
    for (SearchRecord::Id id = 0, entries = record.end().entries; id < entries; ++id) {
        const auto [parent, depth, side] = record.entry(id);
        const int square = squareOf(id, buffer);
        if (int& least = squares[square].depths[static_cast<int>(side)];
            least == Square::unseen || depth < least) {
            least = depth;
            m_bests.push_back({id, square, depth, side});
        }
    }
}

PairTable::Squares PairTable::overAll(const SearchRecord::Moment& moment) const {
    Squares squares(m_floorCount * m_floorCount);
    for (const Best& best : m_bests) {
        if (best.id >= static_cast<SearchRecord::Id>(moment.entries)) {
            break;
        }
        note(squares[best.square], best.id, best.depth, best.side);
    }
    SearchRecord::Tuple buffer = m_record.starts();
    for (const SearchRecord::Id id : m_record.waitingAt(moment)) {
        Square& square = squares[squareOf(id, buffer)];
        square.isWaiting = square.isWaiting || id == square.nearest;
        square.holdsWaiting = true;
    }
    return squares;
}

PairTable::Squares PairTable::withOthersAt(const SearchRecord::Moment& moment,
                                           SearchRecord::Tuple tuple) const {
    Squares squares(m_floorCount * m_floorCount);
    for (int square = 0; square < m_floorCount * m_floorCount; ++square) {
        tuple[m_pair[0]] = square % m_floorCount;
        tuple[m_pair[1]] = square / m_floorCount;
        if (const std::optional<SearchRecord::Id> id = m_record.find(tuple, moment)) {
            const SearchRecord::Entry entry = m_record.entry(*id);
            note(squares[square], *id, entry.depth, entry.side);
            squares[square].isWaiting = squares[square].holdsWaiting = m_record.isWaiting(*id, moment);
        }
    }
    return squares;
}

int PairTable::squareOf(SearchRecord::Id id, std::span<int> buffer) const {
    m_record.read(id, buffer);
    return buffer[m_pair[1]] * m_floorCount + buffer[m_pair[0]];
}

} // namespace boomoo
