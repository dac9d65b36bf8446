// What stands above a level's picture: an optional title, then `name: value` lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "level_text.hpp"
#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {

/// Sets the level's title and headers, and returns the rows below them.
Rows read_heading(Rows rows, const Legend& legend, Level& level);

/// Sets one header, unless the line is not a valid one.
bool try_header(std::u32string_view line, Level& level);

/// The headers that the level sets, as its file could give them.
std::vector<std::string> header_lines(const Level& level);

}  // namespace snake3d::snake
