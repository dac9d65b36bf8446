#include "snake3d/app/trace_fields.hpp"

#include <fmt/format.h>

namespace snake3d::app {
namespace {

template <class Items, class Write>
std::string list_of(const Items& items, Write write) {
    std::string list = "[";
    for (const auto& item : items) list.append(list.size() > 1 ? "," : "").append(write(item));
    return list + ']';
}

std::string scores_of(const base::Status& status) {
    return list_of(status.scores, [](int score) { return std::to_string(score); });
}

std::string place_of(const base::Body& body) {
    return fmt::format("[{},{}]", base::to_units(body.at.x), base::to_units(body.at.y));
}

}  // namespace

std::string fields_of(const snake::State& state) {
    const auto cell_of = [&](snake::Cell cell) {
        return list_of(coordinates_of(*state.board, cell), [](int n) { return std::to_string(n); });
    };
    const auto body_of = [&](const snake::Snake& snake) {
        if (snake.crash) return std::string("[]");
        return list_of(snake.body, [&](const snake::Segment& part) { return cell_of(part.cell); });
    };
    std::string fields = fmt::format(R"("snakes":{},"food":[{}])", list_of(state.snakes, body_of),
                                     state.food() ? cell_of(*state.food()) : "");
    if (const auto* bonus = state.first(snake::ItemKind::bonus)) {
        fields += fmt::format(R"(,"bonus":{{"cell":{},"worth":{},"steps_left":{}}})",
                              cell_of(bonus->cell), bonus->worth(), bonus->steps_left);
    }
    return fields;
}

std::string fields_of(const breakout::State& state) {
    return fmt::format(R"("ball":{},"paddle":{},"bricks":{})", place_of(state.balls.front()),
                       base::to_units(state.paddle.x), state.bricks.size());
}

std::string fields_of(const tank::State& state) {
    return fmt::format(
        R"("tank":{},"barrel":{},"missiles":{})", base::to_units(state.tank.body.at.x),
        state.tank.barrel,
        list_of(state.shots, [](const tank::Shot& shot) { return place_of(shot.body); }));
}

std::string opening_fields(base::GameKind kind, base::Seed seed, base::Size size,
                           std::string_view state) {
    return fmt::format(R"("game":"{}","seed":{},"width":{},"height":{},{})", name(kind), seed,
                       size.width, size.height, state);
}

std::string step_fields(int tick, std::string_view state, const base::Status& status) {
    return fmt::format(R"("ms":{},{},"scores":{})", std::int64_t{tick} * base::tick_ms, state,
                       scores_of(status));
}

std::string ending_fields(const base::Status& status) {
    return fmt::format(R"("result":"{}","scores":{})", name(status.result.value()),
                       scores_of(status));
}

}  // namespace snake3d::app
