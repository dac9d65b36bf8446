// The race clock, and the times by which one race is compared with another.
#pragma once

#include "snake3d/snake/rules/timeline.hpp"

namespace snake3d::snake {

int milliseconds_of(const Game& game);
/// Whether a person has eaten that many fifths of the goal, and one more. The last is the finish.
bool has_passed_split(const Game& game, int passed);
/// In milliseconds, for a race that a person has won; else none. The turns alone decide them.
std::vector<int> splits_of(const Timeline& timeline, const Game& end);

}  // namespace snake3d::snake
