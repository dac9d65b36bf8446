// The parts from which draw_snake builds its picture.
#pragma once

#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/view/creature/snake_path.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

/// The ground, walls and portals.
void add_board(const scene::Stage& stage, const State& state);

/// All of a round, in the retro look.
void draw_lcd(const scene::Stage& stage, const Round& round);

/// What stands still of each portal.
void add_portal_wells(scene::Geometry& model, const scene::Land& land, const Board& board);
/// The glow over each, and its sparks.
void add_portal_lights(const scene::Stage& stage, const Board& board);
scene::Colour portal_colour(const scene::Palette& palette, const Portal& portal);

/// Sets the frame's cutaway, and adds pointers to what is out of sight and a large board's map.
void add_guides(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene);

/// A plan of a flat board and what is on it, centred in `area`.
void draw_minimap(const ui::Canvas& canvas, scene::Rect area, const State& state);

/// Whether the board is too large to be played all in view.
bool needs_following(const SnakeScene& scene);

}  // namespace snake3d::snake
