// What each side does in a tick: first the player, and then the enemies.
#pragma once

#include "snake3d/base/random.hpp"
#include "snake3d/tank/state.hpp"

namespace snake3d::tank {

void drive(Tank& tank, const base::Input& input);
void aim(State& state, const base::Input& input);

/// Recharges and cools the weapons, and fires those that are asked for and ready.
void fire(State& state, const base::Input& input, base::Cues& cues);

void move_shots(State& state);

/// Sends in the wave's next craft when it is due, and begins a new wave once the sky is clear.
void advance_wave(State& state, base::Random& random, base::Cues& cues);

void move_enemies(State& state, base::Random& random);

}  // namespace snake3d::tank
