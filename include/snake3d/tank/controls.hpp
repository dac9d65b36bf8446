// The player's side of Tank: driving, aiming and the four weapons.
#pragma once

#include "snake3d/tank/state.hpp"

namespace snake3d::tank {

inline constexpr int drive_speed = 4;
inline constexpr int turn_degrees = 5;
inline constexpr int repeat_delay_ticks = 30;
inline constexpr int ring_shots = 36;
inline constexpr int homing_shots = 6;

void drive(Tank& tank, const base::Input& input);
void aim(State& state, const base::Input& input);

/// Recharges and cools the weapons, and fires those that are asked for and ready.
void fire(State& state, const base::Input& input, base::Cues& cues);

void move_shots(State& state);

}  // namespace snake3d::tank
