// The computer's snakes in a round against people.
#pragma once

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::ai {

/// The same position always gives the same turn. Both strengths chase the food and keep a way out.
/// An easy rival turns late, looks only a short way ahead, now and then overlooks a head, and
/// ignores bonuses. A hard one takes bonuses, and does not let other heads corner it.
snake::Turn rival_turn(const snake::State& state, int snake, snake::Strength strength);

}  // namespace snake3d::ai
