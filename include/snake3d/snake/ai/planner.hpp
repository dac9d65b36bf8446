// Plans the way to one food. The search is bounded by work done, so it is repeatable.
#pragma once

#include <optional>
#include <vector>

#include "snake3d/snake/ai/hamiltonian_cycle.hpp"

namespace snake3d::ai {

struct Plan {
    std::vector<Cell> path;  ///< From the next step to the food.
    HamiltonianCycle cycle;  ///< Contains the body as it will lie after eating.
};

/// A short, tidy way for a snake that lies on `cycle`, with no shortcuts.
std::optional<Plan> plan_meal(const Graph& graph, const snake::Snake& snake, Cell food,
                              const HamiltonianCycle& cycle);

/// For a snake that lies on no cycle: a way that leaves the tangled part of its body behind.
std::optional<Plan> plan_rescue(const Graph& graph, const snake::Snake& snake, Cell food);

}  // namespace snake3d::ai
