// What makes a level playable, wherever it came from.
#pragma once

#include <optional>
#include <string>

#include "snake3d/snake/rules/board/level.hpp"

namespace snake3d::snake {

struct Flaw {
    Spot at;
    std::string cause;
};

/// The first reason why no round can be played on `level`, whose size is within the limits.
std::optional<Flaw> find_flaw(const Level& level);

}  // namespace snake3d::snake
