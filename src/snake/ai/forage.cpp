#include "snake3d/snake/ai/forage.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "snake3d/snake/rules/board/nearby.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;

/// Within this many steps of a meal, a snake leaves it to one that could get there as soon.
constexpr int close_race = 3;

/// On a vast board the search for a way out may stop here, or at four times the snake's length.
constexpr int ample_room = 4'000;

constexpr int careful_wariness = 8;
constexpr int careful_territory = 24;

/// The cells of the items that `wanted` accepts, nearest first as the crow flies.
template <class Wanted>
std::vector<Cell> cells_of(const State& state, int snake, Wanted wanted) {
    std::vector<Cell> cells;
    for (const Item& item : state.items) {
        if (!item.locked && wanted(item.kind)) cells.push_back(item.cell);
    }
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        return manhattan_distance(*state.board, state.snakes[snake].head().cell, cell);
    });
    return cells;
}

/// What is worth reaching: lists of cells, the most pressing first.
std::array<std::vector<Cell>, 4> wishes(const State& state, int snake, const Habits& habits) {
    const auto cells_if = [&](bool wanted, ItemKind kind) {
        return cells_of(state, snake, [&](ItemKind any) { return wanted && any == kind; });
    };
    const bool is_fed = state.has_eaten_goal(snake);
    const bool is_about_to_win = state.first(ItemKind::burrow) != nullptr
                                     ? is_fed
                                     : state.snakes[snake].eaten + 1 == state.rules.goal;
    const auto is_wanted = [&](ItemKind kind) {
        return kind == ItemKind::food || kind == ItemKind::key ||
               (kind == ItemKind::gem && habits.takes_gem);
    };
    return {cells_if(habits.takes_gem && is_about_to_win, ItemKind::gem),
            cells_if(is_fed, ItemKind::burrow),
            cells_if(habits.takes_bonus && !state.rules.goal, ItemKind::bonus),
            cells_of(state, snake, is_wanted)};
}

bool is_safe(const State& state, const Route& route, const Pathfinder& pathfinder,
             const Habits& habits) {
    const int steps = static_cast<int>(route.size());
    const Item* item = state.item_at(route.back().cell);
    if (item != nullptr && item->lifetime > 0 && steps > item->steps_left) return false;
    if (habits.reckless) return true;
    const int wanted = habits.enough_territory;
    return (steps > close_race || !pathfinder.is_contested(route.back().cell, steps)) &&
           pathfinder.territory_after(route.front(), wanted) >= wanted &&
           pathfinder.prospect_after(route, habits.enough_room).escapes;
}

Route route_to_wish(const State& state, int snake, const Pathfinder& pathfinder,
                    const Habits& habits) {
    for (std::vector<Cell>& goals : wishes(state, snake, habits)) {
        while (!goals.empty()) {
            Route route = pathfinder.route_to(goals, habits.horizon);
            if (route.empty()) break;
            if (is_safe(state, route, pathfinder, habits)) return route;
            const int steps = static_cast<int>(route.size());
            for (int back = 2; back <= std::min(steps, habits.detours + 1); ++back) {
                Route other = pathfinder.route_to({route.back().cell}, habits.horizon,
                                                  route[steps - back].cell);
                if (!other.empty() && is_safe(state, other, pathfinder, habits)) return other;
            }
            if (std::erase(goals, route.back().cell) == 0) break;
        }
    }
    return {};
}

Route play_for_time(const State& state, int snake, const Pathfinder& pathfinder,
                    const Habits& habits) {
    Route best;
    std::tuple<bool, int, int, int> best_merit{false, -1, 0, 0};
    for (const Turn turn : all_turns) {
        if (state.obstacle(snake, turn)) continue;
        const Pose step = state.ahead(snake, turn).value();
        const auto [escapes, room] = pathfinder.prospect_after({step}, habits.enough_room);
        const int fancy =
            static_cast<std::uint8_t>(habits.tie_break >> (8 * static_cast<int>(turn)));
        const std::tuple merit{escapes, pathfinder.territory_after(step, habits.enough_territory),
                               escapes ? state.ease_of(snake, turn) : 0, escapes ? fancy : room};
        if (merit > best_merit) {
            best_merit = merit;
            best = {step};
        }
    }
    return best;
}

}  // namespace

Habits careful_habits(const State& state, int snake) {
    // A snake that asked for its full share of a crowded board would never dare to eat.
    const int share = state.cells.free_count() / std::max(1, state.living_count());
    const int territory = std::clamp(share / 4, 1, careful_territory);
    return {.enough_room = std::max(ample_room, 4 * state.snakes[snake].length()),
            .wariness = careful_wariness,
            .enough_territory = is_alone(state) ? 1 : territory,
            .tie_break = tie_break_hash(state, snake)};
}

bool is_alone(const State& state) {
    return state.living_count() == 1;
}

Route forage(const State& state, int snake, const Habits& habits) {
    const Pathfinder pathfinder(state, snake, habits.wariness);
    Route route = route_to_wish(state, snake, pathfinder, habits);
    return route.empty() ? play_for_time(state, snake, pathfinder, habits) : route;
}

std::optional<Turn> turn_onto(const State& state, int snake, Cell cell) {
    for (const Turn turn : all_turns) {
        const auto to = state.ahead(snake, turn);
        if (to && to->cell == cell) return turn;
    }
    return std::nullopt;
}

std::uint32_t tie_break_hash(const State& state, int salt) {
    std::uint64_t hash = 0;
    const auto stir = [&](int value) {
        hash = (hash + value + 1) * 0x9E3779B97F4A7C15;  // 2^64 over the golden ratio.
        hash ^= hash >> 29;
    };
    stir(salt);
    stir(state.food().value_or(0));
    for (const Snake& snake : state.snakes) {
        stir(snake.head().cell);
        stir(snake.body.back().cell);
    }
    return hash >> 32;
}

}  // namespace snake3d::ai
