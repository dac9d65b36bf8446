// What `snake3d check` says of a level. See docs/command-line.md.
#pragma once

#include "snake3d/base/json.hpp"
#include "snake3d/snake/rules/level.hpp"

namespace snake3d::snake {

base::OrderedJson report_on(const Level& level);

}  // namespace snake3d::snake
