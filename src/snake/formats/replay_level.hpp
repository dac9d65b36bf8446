// A level as a replay carries it.
#pragma once

#include "snake3d/base/json_fwd.hpp"
#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {

base::OrderedJson level_json(const Level& level);

/// Throws base::BadValue or std::invalid_argument. Whether it can be played is for `validate`.
Level level_from(const base::Field& json, base::Size size);

}  // namespace snake3d::snake
