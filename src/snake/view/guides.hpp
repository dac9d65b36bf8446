// What helps a player to see past the edge of the picture, and past the solid.
#pragma once

#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

/// Sets the frame's cutaway, and adds pointers to what is out of sight and a large board's map.
void add_guides(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene);

}  // namespace snake3d::snake
