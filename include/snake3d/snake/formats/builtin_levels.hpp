// The levels that come with the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/snake/rules/board/level.hpp"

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

}  // namespace snake3d::snake
