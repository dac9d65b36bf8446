#include "snake3d/snake/ai/appraisal.hpp"

#include <algorithm>
#include <cstdint>

namespace snake3d::ai {
namespace {

// Rounded from a regression of steps still to play on the perimeter, over played games.
constexpr std::int64_t wall_side_cost = step_cost / 2;
constexpr std::int64_t fresh_side_cost = step_cost;  // Falls to nothing toward the tail.

/// A short snake is soon out of the way: the perimeter counts in full from this share of the board.
constexpr int mature_percent = 45;

}  // namespace

int perimeter_cost(Perimeter perimeter, int length, int cells) {
    const auto sum =
        wall_side_cost * perimeter.wall_sides * length + fresh_side_cost * perimeter.body_wait;
    return static_cast<int>(sum / std::max(length, cells * mature_percent / 100));
}

int outlook_cost(const CycleCover& cover, Distances& scratch) {
    const int cells = static_cast<int>(cover.graph().playable().size());
    const int free = std::max(1, cells - cover.length());
    scratch.set_body(cover);
    const auto next_meal = std::int64_t{step_cost} * scratch.measure_from_head() / free;
    return perimeter_cost(cover.perimeter(), cover.length(), cells) + static_cast<int>(next_meal);
}

}  // namespace snake3d::ai
