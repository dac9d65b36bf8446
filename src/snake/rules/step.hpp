// What follows the moves in a step: serving food, and the verdict.
#pragma once

#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

/// Serves the first food, on the cells where the state has some, and shuts the burrow.
void set_table(State& state, Events& events);

/// Replaces what has been eaten since `meals_before`, and opens the burrow when it is time.
void restock(State& state, Events& events, int meals_before);

/// Sets the result and the winner, if the step just taken ends the round.
void judge(State& state, Events& events);

}  // namespace snake3d::snake
