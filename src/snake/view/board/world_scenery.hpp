// The scenery of a world.
#pragma once

#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

/// What one face of a block is made of. `face` is an index into `faces`.
scene::Material material_of(const scene::Land& land, const Solid& solid, Paint paint, int face);

/// A land's light with its shade lifted, since a world is played on every side.
scene::Daylight all_round(const scene::Daylight& light);

/// The solid and the walls that stand on it.
scene::Geometry world_model(const scene::Land& land, const Board& board);

}  // namespace snake3d::snake
