// Where new things go: food anywhere, and obstacles only where they are fair.
#pragma once

#include <optional>
#include <vector>

#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

/// A free cell with no item, each with the same chance.
std::optional<Cell> draw_empty_cell(State& state);

/// Whether a wall, cage or toadstool may appear on that cell: it is empty and over three steps
/// from every head, and closing it makes no dead end or pocket and does not split the board.
bool is_fair_for_obstacle(const State& state, Cell cell);

/// One of `choices` that is fair for an obstacle, or failing that any such cell. It keeps away
/// from the snakes' bodies too, unless the board is crowded.
std::optional<Cell> draw_obstacle_cell(State& state, const std::vector<Cell>& choices = {});

/// A cell for each snake, the same number of steps away, to which no other is nearer. Empty if
/// the board has no such cells.
std::vector<Cell> even_first_cells(const State& state);

}  // namespace snake3d::snake
