// Boards in tests are drawn as text.
#pragma once

#include <string>
#include <vector>

#include "snake3d/snake/rules/game.hpp"

namespace snake3d::test {

/// One string a row: `.` floor, `#` wall, `*` food, and `^ > v <` for a snake, each segment
/// pointing to the next toward the head. A head is `U R D L`, for the way it faces.
/// `game_from` also reads `!` for a toadstool, `$` for the gem and `@` for the burrow.
using Picture = std::vector<std::string>;

/// Snakes are numbered by their heads, in reading order. The setup's size and level are not used.
snake::Game game_from(const Picture& picture, const snake::Setup& setup = {});

/// The picture of a flat board, without the snakes that have been cleared away.
Picture picture_of(const snake::State& state);

}  // namespace snake3d::test
