// A portal is a well of standing stones, with a whirl of light in it and a number.
#pragma once

#include "snake3d/scene/land.hpp"
#include "snake3d/scene/stage.hpp"
#include "snake3d/snake/rules/board.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::snake {

/// What stands still.
void add_portal_wells(scene::Model& model, const scene::Land& land, const Board& board);

/// The whirls and numbers.
void add_portals(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board);

}  // namespace snake3d::snake
