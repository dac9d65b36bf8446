// The other side of Tank: the waves, and how each kind of enemy flies and attacks.
#pragma once

#include "snake3d/base/random.hpp"
#include "snake3d/tank/state.hpp"

namespace snake3d::tank {

/// No more than this many are in the air at once, however late the wave.
inline constexpr int max_craft = 12;

/// Sends in the wave's next craft when it is due, and begins a new wave once the sky is clear.
void advance_wave(State& state, base::Random& random, base::Cues& cues);

void move_enemies(State& state, base::Random& random);

}  // namespace snake3d::tank
