#include "snake3d/autopilot/appraisal.hpp"

#include <algorithm>
#include <cstdint>

namespace snake3d::autopilot {
namespace {

// Rounded from a regression of steps still to play on the shore, over played games.
constexpr std::int64_t wall_side_cost = step_cost / 2;
constexpr std::int64_t fresh_side_cost = step_cost;  // Falls to nothing toward the tail.

/// A short snake is soon out of the way: the shore counts in full from this share of the board.
constexpr int mature_percent = 45;

}  // namespace

int shore_cost(Shore shore, int length, int cells) {
    const auto sum = wall_side_cost * shore.wall_sides * length + fresh_side_cost * shore.body_wait;
    return static_cast<int>(sum / std::max(length, cells * mature_percent / 100));
}

int outlook_cost(const Cover& cover, Distances& scratch) {
    const int cells = static_cast<int>(cover.graph().playable().size());
    const int free = std::max(1, cells - cover.length());
    scratch.set_body(cover);
    const auto next_meal = std::int64_t{step_cost} * scratch.measure_from_head() / free;
    return shore_cost(cover.shore(), cover.length(), cells) + static_cast<int>(next_meal);
}

}  // namespace snake3d::autopilot
