// Tells a title from a picture's first row. Neither may pass for the other unnoticed.
#pragma once

#include "level_text.hpp"

namespace snake3d::snake {

bool is_letter(char32_t c);

/// Whether the line above `picture` is a title. Refuses a line that could as well be a row.
bool is_title(const Row& line, Rows picture, const Legend& legend);
/// Whether a line of a world's tiles is several words, in letters that the picture does not use.
bool reads_as_words(const Row& line, Rows picture, const Legend& legend);

}  // namespace snake3d::snake
