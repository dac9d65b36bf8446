#include "placement.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "snake3d/snake/rules/board/nearby.hpp"

namespace snake3d::snake {
namespace {

constexpr int head_clearance = 3;
constexpr int body_clearance = 2;

/// A way round an obstacle must be found among this many cells, so that a check stays local.
constexpr int detour_search_limit = 64;

/// Random cells to try before going through them all.
constexpr int obstacle_draws = 32;

constexpr int steps_to_first_food = 4;

bool contains(const auto& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

/// Bodies aside, whether a snake can pass there unharmed.
bool is_open(const State& state, Cell cell) {
    if (!state.cells.is_playable(cell) || state.cells.is_blocked(cell)) return false;
    const Item* item = state.item_at(cell);
    return item == nullptr || item->kind != ItemKind::toadstool;
}

bool is_near_a_head(const State& state, Cell cell) {
    return std::ranges::any_of(state.snakes, [&](const Snake& snake) {
        const Cell head = snake.head().cell;
        return !snake.crash && (manhattan_distance(*state.board, head, cell) <= head_clearance ||
                                contains(cells_within(*state.board, head, head_clearance), cell));
    });
}

/// An obstacle there could close the gap through which a snake was going to get out.
bool is_near_a_body(const State& state, Cell cell) {
    return std::ranges::any_of(cells_within(*state.board, cell, body_clearance),
                               [&](Cell any) { return state.cells.owner(any).has_value(); });
}

/// Cages and toadstools go away, so their cells need two ways out as much as open ones do.
bool makes_dead_end(const State& state, Cell closed) {
    const auto is_way_out = [&](Cell cell) { return cell != closed && is_open(state, cell); };
    const auto has_two_ways_out = [&](const Neighbours& neighbours) {
        return std::ranges::count_if(neighbours, is_way_out) >= 2;
    };
    return std::ranges::any_of(Neighbours(*state.board, closed), [&](Cell cell) {
        const bool is_wall = state.cells.is_blocked(cell) && state.item_at(cell) == nullptr;
        return !is_wall && !on_every_face(*state.board, cell, has_two_ways_out);
    });
}

/// The cells of short ways by which the open neighbours of `closed` reach each other without it,
/// and without `avoided`. Empty if there are no such ways.
std::vector<Cell> detour(const State& state, Cell closed, Cell avoided) {
    const auto is_passable = [&](Cell cell) {
        return cell != closed && cell != avoided && is_open(state, cell);
    };
    std::vector<Cell> unreached;
    std::ranges::copy_if(Neighbours(*state.board, closed), std::back_inserter(unreached),
                         is_passable);
    if (unreached.empty()) return {};
    std::vector<Cell> reached{unreached.back()};
    std::vector<int> came_from{0};
    std::vector<Cell> ways = reached;
    unreached.pop_back();
    for (int i = 0; !unreached.empty(); ++i) {
        if (i == std::ssize(reached) || i == detour_search_limit) return {};
        for (const Cell cell : Neighbours(*state.board, reached[i])) {
            if (contains(reached, cell) || !is_passable(cell) ||
                !are_joined(*state.board, reached[i], cell)) {
                continue;
            }
            reached.push_back(cell);
            came_from.push_back(i);
            if (std::erase(unreached, cell) == 0) continue;
            for (auto j = std::ssize(reached) - 1; !contains(ways, reached[j]); j = came_from[j]) {
                ways.push_back(reached[j]);
            }
        }
    }
    return ways;
}

/// One way round is not enough. A pocket with a single door is a dead end to a long snake.
bool has_two_detours(const State& state, Cell closed) {
    const auto is_only_door = [&](Cell door) { return detour(state, closed, door).empty(); };
    const std::vector<Cell> ways = detour(state, closed, closed);
    return !ways.empty() && std::ranges::none_of(ways, is_only_door);
}

/// Whether a step leads into or out of the cell that `Neighbours` does not tell of.
bool has_one_way_link(const Board& board, Cell cell) {
    const auto comes_out_here = [&](const Portal& portal) {
        return !portal.two_way && board.cell_at(portal.exit) == cell;
    };
    const Neighbours neighbours(board, cell);
    const auto is_one_way = [&](Cell exit) { return !contains(neighbours, exit); };
    return std::ranges::any_of(exits_of(board, cell), is_one_way) ||
           std::ranges::any_of(board.level().portals, comes_out_here);
}

/// An empty cell that a snake reaches in just that many steps with one turn at most, and to which
/// no head is nearer. Every snake tries the same ways in the same order, so that symmetric starts
/// get symmetric food.
std::optional<Cell> first_cell(const State& state, const Snake& snake, int steps,
                               const std::vector<Cell>& taken) {
    for (int ahead = steps; ahead >= 0; --ahead) {
        for (const Turn turn : {Turn::left, Turn::right}) {
            std::optional<Pose> pose = snake.head().entering();
            for (int step = 0; pose && step < steps; ++step) {
                pose = state.board->next(turned(*pose, step == ahead ? turn : Turn::none));
            }
            if (!pose || !state.is_empty(pose->cell) || contains(taken, pose->cell)) continue;
            const auto is_nearer = [&](const Snake& any) {
                const int distance = manhattan_distance(*state.board, any.head().cell, pose->cell);
                return distance < steps || (distance == steps && steps > 1 && &any != &snake);
            };
            if (std::ranges::none_of(state.snakes, is_nearer)) return pose->cell;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Cell> draw_empty_cell(State& state) {
    std::vector<Cell> taken;
    for (const Item& item : state.items) {
        if (state.cells.is_free(item.cell)) taken.push_back(item.cell);
    }
    std::ranges::sort(taken);
    const int choices = state.cells.free_count() - static_cast<int>(taken.size());
    if (choices <= 0) return std::nullopt;
    int k = state.random.below(choices);
    Cell drawn = state.cells.kth_free(k);
    for (const Cell cell : taken) {
        if (drawn >= cell) drawn = state.cells.kth_free(++k);
    }
    return drawn;
}

bool is_fair_for_obstacle(const State& state, Cell cell) {
    return state.is_empty(cell) && !makes_dead_end(state, cell) &&
           !has_one_way_link(*state.board, cell) && !is_near_a_head(state, cell) &&
           has_two_detours(state, cell);
}

std::optional<Cell> draw_obstacle_cell(State& state, const std::vector<Cell>& choices) {
    const auto first_of = [&](int count, auto cell_number, auto suits) -> std::optional<Cell> {
        const int start = count > 0 ? state.random.below(count) : 0;
        for (int i = 0; i < count; ++i) {
            const Cell cell = cell_number((start + i) % count);
            if (suits(cell)) return cell;
        }
        return std::nullopt;
    };
    const auto is_fair = [&](Cell cell) { return is_fair_for_obstacle(state, cell); };
    const auto is_kind = [&](Cell cell) { return !is_near_a_body(state, cell) && is_fair(cell); };
    const int choice_count = static_cast<int>(choices.size());
    const int cell_count = state.board->cell_count();
    const auto any_cell = [&](int) { return state.random.below(cell_count); };

    auto cell = first_of(
        choice_count, [&](int i) { return choices[i]; }, is_kind);
    if (!cell) cell = first_of(obstacle_draws, any_cell, is_kind);
    return cell ? cell : first_of(cell_count, std::identity(), is_fair);
}

std::vector<Cell> even_first_cells(const State& state) {
    for (int steps = steps_to_first_food; steps > 0; --steps) {
        std::vector<Cell> cells;
        for (const Snake& snake : state.snakes) {
            if (const auto cell = first_cell(state, snake, steps, cells)) cells.push_back(*cell);
        }
        if (cells.size() == state.snakes.size()) return cells;
    }
    return {};
}

}  // namespace snake3d::snake
