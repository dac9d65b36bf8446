// Rounds for tests to examine: every kind of setup, and snakes that last a while on any board.
#pragma once

#include <vector>

#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::test {

/// Each mode, alone and in company, on small boards that fill quickly.
std::vector<snake::Setup> assorted_setups(base::Seed seed);

/// For each snake, a turn onto an item if there is one, else a safe one by chance, if there is one.
snake::Turns wander(const snake::State& state, base::Random& random);

/// A round of such turns, to its end or to `max_steps`.
snake::Replay wandering_round(const snake::Setup& setup, int max_steps);

}  // namespace snake3d::test
