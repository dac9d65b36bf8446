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

bool is_letter(char32_t c);

/// Whether the line above `picture` is a title. Refuses a line that could as well be a row.
bool is_title(const Row& line, Rows picture, const Legend& legend);
/// Whether a line of a world's tiles is several words, in letters that the picture does not use.
bool reads_as_words(const Row& line, Rows picture, const Legend& legend);

}  // namespace snake3d::snake
