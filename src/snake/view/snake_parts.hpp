// The parts from which draw_snake builds its picture.
#pragma once

#include "snake3d/snake/view/creature/snake_path.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

/// The ground, walls and portals.
void add_board(const scene::Stage& stage, const State& state);

/// All of a round, in the retro look.
void draw_lcd(const scene::Stage& stage, const Round& round);

scene::Colour portal_colour(const scene::Palette& palette, const Portal& portal);

/// Whether the board is too large to be played all in view.
bool needs_following(const SnakeScene& scene);

}  // namespace snake3d::snake
