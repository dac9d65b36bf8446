// A game of Breakout in, a frame out.
#pragma once

#include "snake3d/breakout/state.hpp"
#include "snake3d/scene/field.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::breakout {

inline constexpr scene::Field ground{field, 40};

void draw(const scene::Stage& stage, const ui::Canvas& canvas, const State& state);

}  // namespace snake3d::breakout
