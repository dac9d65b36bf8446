// When a round is over, and who has won it.
#pragma once

#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

/// Sets the result and the winner, if the step just taken ends the round.
void judge(State& state, Events& events);

}  // namespace snake3d::snake
