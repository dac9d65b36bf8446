// What helps a player to see past the edge of the picture, and past the solid.
#pragma once

#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

/// Sets the frame's cutaway, and adds pointers to what is out of sight and a large board's map.
void add_guides(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene);

/// A plan of a flat board and what is on it, centred in `area`.
void draw_minimap(const ui::Canvas& canvas, scene::Rect area, const State& state);

}  // namespace snake3d::snake
