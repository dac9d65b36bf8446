// The words of a replay file, which its reader and its writer share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snake3d/base/json_fwd.hpp"
#include "snake3d/snake/rules/board/level.hpp"
#include "snake3d/snake/rules/timeline.hpp"

namespace snake3d::snake {

inline constexpr std::string_view replay_format = "snake3d replay";

/// One snake's turns: L and R are steps with a turn, and a number counts straight steps.
std::string write_turns(const Timeline& timeline, int snake);

/// Adds `steps` steps from one such text for each snake. Throws unless each holds just that many.
void read_turns(const std::vector<std::string_view>& texts, int steps, Timeline& timeline);

base::OrderedJson level_json(const Level& level);

/// Throws base::BadValue or std::invalid_argument. Whether it can be played is for `validate`.
Level level_from(const base::Field& json, base::Size size);

}  // namespace snake3d::snake
