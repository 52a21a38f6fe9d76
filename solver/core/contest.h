#pragma once

// These are the sizes that the two contests allow.
namespace boomoo::contest {

inline constexpr int smallestGhostSide = 4;
inline constexpr int largestGhostSide = 16;
inline constexpr int mostGhosts = 3;
inline constexpr int smallestCowSide = 3;
inline constexpr int largestCowSide = 25;

} // namespace boomoo::contest
