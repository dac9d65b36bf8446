// Guesses what a body will cost in steps to come, so that ways to the food can be compared.
#pragma once

#include "snake3d/snake/ai/distances.hpp"

namespace snake3d::ai {

/// Costs are whole numbers, so that every machine ranks them alike.
inline constexpr int step_cost = 100;

/// Ragged free space forces detours: the more so, the longer its edges will stay where they are.
int perimeter_cost(Perimeter perimeter, int length, int cells);

/// The perimeter, plus the mean way to the next food.
int outlook_cost(const CycleCover& cover, Distances& scratch);

}  // namespace snake3d::ai
