// What `snake3d check` says of a level or a replay. See docs/command-line.md.
#pragma once

#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::snake {

/// One line of JSON.
std::string report_on(const Level& level);
std::string report_on(const Replay& replay);

}  // namespace snake3d::snake
