// A portal is a well with a whirl of light in it, and a number at the bottom.
#pragma once

#include "snake3d/scene/frame/stage.hpp"
#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

/// What stands still.
void add_portal_wells(scene::Geometry& model, const scene::Land& land, const Board& board);

/// The glow over each, and its sparks.
void add_portal_lights(const scene::Stage& stage, const Board& board);

}  // namespace snake3d::snake
