// Breakout and Tank, each on a field that is drawn as a slab of turf.
#pragma once

#include "snake3d/breakout/state.hpp"
#include "snake3d/tank/state.hpp"
#include "snake3d/view/canvas.hpp"
#include "snake3d/view/field.hpp"

namespace snake3d::view {

inline constexpr Field breakout_field{breakout::field, 40};
inline constexpr Field tank_field{tank::field, 50};

void draw_breakout(const Stage& stage, const Canvas& canvas, const breakout::State& state);
void draw_tank(const Stage& stage, const tank::State& state);

}  // namespace snake3d::view
