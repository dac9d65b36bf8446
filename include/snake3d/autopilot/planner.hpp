// Plans the way to one food. The search is bounded by work done, so it is repeatable.
#pragma once

#include <optional>
#include <vector>

#include "snake3d/autopilot/ring.hpp"

namespace snake3d::autopilot {

struct Plan {
    std::vector<Cell> path;  ///< From the next step to the food.
    Ring ring;               ///< Contains the body as it will lie after eating.
};

/// A short, tidy way for a snake that lies on `ring`, with no shortcuts.
std::optional<Plan> plan_meal(const Graph& graph, const snake::Snake& snake, Cell food,
                              const Ring& ring);

/// For a snake that lies on no ring: a way that leaves the tangled part of its body behind.
std::optional<Plan> plan_rescue(const Graph& graph, const snake::Snake& snake, Cell food);

}  // namespace snake3d::autopilot
