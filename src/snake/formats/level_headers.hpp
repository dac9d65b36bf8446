// What stands above a level's picture: an optional title, then `name: value` lines.
#pragma once

#include "level_text.hpp"
#include "snake3d/snake/rules/level.hpp"

namespace snake3d::snake {

/// Sets the level's title and headers, and returns the rows below them.
Rows read_heading(Rows rows, const Legend& legend, Level& level);

}  // namespace snake3d::snake
