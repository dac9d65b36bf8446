// A game of Tank in, a frame out.
#pragma once

#include "snake3d/scene/field.hpp"
#include "snake3d/tank/state.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::tank {

inline constexpr scene::Field ground{field, 50};

void draw(const scene::Stage& stage, const State& state);

}  // namespace snake3d::tank
