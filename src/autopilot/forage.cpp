#include "snake3d/autopilot/forage.hpp"

#include <tuple>

namespace snake3d::autopilot {
namespace {

using namespace snake;

Route route_to_meal(const Position& position, const Lookout& lookout, const Habits& habits) {
    const auto is_safe = [&](const Route& route) {
        return !route.empty() &&
               (habits.reckless || lookout.prospect_after(route, habits.enough_room).escapes);
    };
    if (habits.takes_bonus && position.bonus) {
        Route route = lookout.route_to(position.bonus->cell);
        if (std::ssize(route) <= position.bonus->steps_left && is_safe(route)) return route;
    }
    Route route = position.food ? lookout.route_to(*position.food) : Route{};
    return is_safe(route) ? route : Route{};
}

/// The longest way round to the tail uses up spare cells, and so opens room elsewhere.
Route play_for_time(const Position& position, int snake, const Lookout& lookout,
                    const Habits& habits) {
    Route best;
    std::tuple<bool, bool, int> best_merit{false, false, -1};
    for (const Turn turn : all_turns) {
        if (position.obstacle(snake, turn)) continue;
        const Route step{position.ahead(snake, turn).value()};
        const auto [escapes, room] = lookout.prospect_after(step, habits.enough_room);
        int liking = room;
        if (escapes && habits.whim) liking = (*habits.whim >> (8 * static_cast<int>(turn))) & 0xFF;
        const std::tuple merit{escapes, lookout.is_open(step.front().cell), liking};
        if (merit > best_merit) {
            best_merit = merit;
            best = step;
        }
    }
    return best;
}

}  // namespace

Route forage(const Position& position, int snake, const Habits& habits) {
    Lookout lookout(position, snake);
    if (habits.minds_heads) lookout.give_way_to_heads();
    Route route = route_to_meal(position, lookout, habits);
    return route.empty() ? play_for_time(position, snake, lookout, habits) : route;
}

std::optional<Turn> turn_onto(const Position& position, int snake, Cell cell) {
    for (const Turn turn : all_turns) {
        const auto to = position.ahead(snake, turn);
        if (to && to->cell == cell) return turn;
    }
    return std::nullopt;
}

std::uint32_t whim_of(const Position& position, int salt) {
    std::uint64_t hash = 0;
    const auto stir = [&](int value) {
        hash = (hash + value + 1) * 0x9E3779B97F4A7C15;  // 2^64 over the golden ratio.
        hash ^= hash >> 29;
    };
    stir(salt);
    stir(position.food.value_or(0));
    for (const Snake& snake : position.snakes) {
        stir(snake.head().cell);
        stir(snake.body.back().cell);
    }
    return hash >> 32;
}

}  // namespace snake3d::autopilot
