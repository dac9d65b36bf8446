// Guesses what a body will cost in steps to come, so that ways to the food can be compared.
#pragma once

#include "snake3d/autopilot/distances.hpp"

namespace snake3d::autopilot {

/// Costs are whole numbers, so that every machine ranks them alike.
inline constexpr int step_cost = 100;

/// Ragged free space forces detours: the more so, the longer its edges will stay where they are.
int shore_cost(Shore shore, int length, int cells);

/// The shore, plus the mean way to the next food.
int outlook_cost(const Cover& cover, Distances& scratch);

}  // namespace snake3d::autopilot
