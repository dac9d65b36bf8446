#include "snake3d/snake/ai/forage.hpp"

#include <algorithm>
#include <tuple>

namespace snake3d::ai {
namespace {

using namespace snake;

/// Within this many steps of a meal, a snake leaves it to one that could get there as soon.
constexpr int close_race = 3;

constexpr int careful_wariness = 8;
constexpr int careful_territory = 24;

int living_snakes(const State& state) {
    const auto lives = [](const Snake& snake) { return !snake.crash; };
    return static_cast<int>(std::ranges::count_if(state.snakes, lives));
}

Route route_to_meal(const State& state, const Lookout& lookout, const Habits& habits) {
    const auto is_safe = [&](const Route& route) {
        if (route.empty() || habits.reckless) return !route.empty();
        const int steps = static_cast<int>(route.size());
        const int wanted = habits.enough_territory;
        return (steps > close_race || !lookout.is_contested(route.back().cell, steps)) &&
               lookout.territory_after(route.front(), wanted) >= wanted &&
               lookout.prospect_after(route, habits.enough_room).escapes;
    };
    if (const Item* bonus = state.first(ItemKind::bonus); bonus != nullptr && habits.takes_bonus) {
        Route route = lookout.route_to(bonus->cell);
        if (std::ssize(route) <= bonus->steps_left && is_safe(route)) return route;
    }
    Route route = state.food() ? lookout.route_to(*state.food()) : Route{};
    return is_safe(route) ? route : Route{};
}

Route play_for_time(const State& state, int snake, const Lookout& lookout, const Habits& habits) {
    Route best;
    std::tuple<bool, int, int> best_merit{false, -1, 0};
    for (const Turn turn : all_turns) {
        if (state.obstacle(snake, turn)) continue;
        const Pose step = state.ahead(snake, turn).value();
        const auto [escapes, room] = lookout.prospect_after({step}, habits.enough_room);
        const int fancy =
            static_cast<std::uint8_t>(habits.tie_break >> (8 * static_cast<int>(turn)));
        const std::tuple merit{escapes, lookout.territory_after(step, habits.enough_territory),
                               escapes ? fancy : room};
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
    const int share = state.cells.free_count() / std::max(1, living_snakes(state));
    const int territory = std::clamp(share / 4, 1, careful_territory);
    return {.enough_room = state.board->cell_count(),
            .wariness = careful_wariness,
            .enough_territory = is_alone(state) ? 1 : territory,
            .tie_break = tie_break_hash(state, snake)};
}

bool is_alone(const State& state) {
    return living_snakes(state) == 1;
}

Route forage(const State& state, int snake, const Habits& habits) {
    const Lookout lookout(state, snake, habits.wariness);
    Route route = route_to_meal(state, lookout, habits);
    return route.empty() ? play_for_time(state, snake, lookout, habits) : route;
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
