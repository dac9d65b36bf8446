// Level files: our own flat levels and worlds, .vox models, and GNOME Nibbles' .gnl files. See
// docs/levels.md.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {

inline constexpr std::size_t max_level_bytes = std::size_t{32} << 20;
inline constexpr std::size_t max_flat_level_bytes = std::size_t{1} << 20;

/// A playable level, in whichever format the content shows. Its title is printable, or empty.
/// Throws std::runtime_error, as in "line 3, column 7: 'x' is not a tile; ...".
Level read_level(std::string_view bytes);

inline constexpr std::size_t title_bytes = 4096;

/// The title alone, or nothing, from the first `title_bytes` of a file. It never refuses one.
std::string read_title(std::string_view bytes);

}  // namespace snake3d::snake
