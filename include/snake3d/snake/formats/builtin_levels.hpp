// The mazes that come with the game, and how scores on any level are filed and rewarded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/snake/rules/level.hpp"

namespace snake3d::snake {

struct BuiltinLevel {
    std::string name;  ///< One lower-case word, for the command line.
    Level level;
};

/// Easiest first. Each call reads them afresh, so keep the result.
std::vector<BuiltinLevel> builtin_levels();

/// By name, in any letter case, or by number from 1.
std::optional<Level> builtin_level(std::string_view name);

/// Twelve hex digits that depend on the layout alone, not on the title or the portals' digits.
/// Score tables are stored under it, so it must never change.
std::string level_id(const Level& level);

enum class Medal : std::uint8_t { none, bronze, silver, gold };

std::string_view name(Medal medal);

/// The least score that earns `medal`. This builds the board, so keep the result.
int medal_score(const Level& level, Medal medal);
Medal medal_for(const Level& level, int score);

}  // namespace snake3d::snake
