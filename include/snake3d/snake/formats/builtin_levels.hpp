// The levels that come with the game, and how scores on any level are filed and rewarded.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/snake/rules/level.hpp"

namespace snake3d::snake {

enum class Collection : std::uint8_t { mazes, worlds, journey };

/// A level that has not been read yet.
struct BuiltinFile {
    std::string name;       ///< For the command line: one lower-case word, or such as "journey-7".
    std::string_view text;  ///< For `read_title` or `read_level`.
};

/// Easiest first.
std::vector<BuiltinFile> builtin_files(Collection collection);

/// By name, in any letter case; a maze also by its number from 1.
std::optional<BuiltinFile> builtin_file(std::string_view name);
std::optional<Level> builtin_level(std::string_view name);

struct BuiltinLevel {
    std::string name;
    Level level;
};

/// Each call reads them afresh, so keep the result.
std::vector<BuiltinLevel> builtin_levels(Collection collection = Collection::mazes);

/// Twelve hex digits that depend on the layout alone, not on the title, the headers, the blocks'
/// looks or the portals' digits. Score tables are stored under it, so it must never change.
std::string level_id(const Level& level);

enum class Medal : std::uint8_t { none, bronze, silver, gold };

std::string_view name(Medal medal);

/// The least score that earns each medal. These three build the board, so keep the result.
std::array<int, 4> medal_scores(const Level& level);
int medal_score(const Level& level, Medal medal);
Medal medal_for(const Level& level, int score);

}  // namespace snake3d::snake
