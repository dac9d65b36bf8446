// Turns a snake end for end.
#pragma once

#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

/// The tail becomes the head, and faces away from the body. Every segment keeps its cell.
void swap_ends(State& state, Events& events, int snake);

}  // namespace snake3d::snake
