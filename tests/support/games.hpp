// The mixes of twists, comparing games, and letting a round's time pass.
#pragma once

#include <tuple>

#include "snake3d/snake/rules/round.hpp"

namespace snake3d::test {

inline constexpr int mix_count = 1 << snake::twist_names.size();

/// All but the board, which never changes. The binding stops compiling when State gains a member.
inline auto members_of(const snake::State& state) {
    const auto& [board, rules, snakes, cells, items, walls, random, time_at_meal, step_of_meal,
                 steps, meals, result, winner] = state;
    return std::tie(rules, snakes, cells, items, walls, random, time_at_meal, step_of_meal, steps,
                    meals, result, winner);
}

inline bool same(const snake::Game& a, const snake::Game& b) {
    return members_of(a.state()) == members_of(b.state()) && a.status() == b.status();
}

/// Returns the events of the last step.
inline snake::Events pass(snake::Round& round, int ticks) {
    snake::Events events;
    for (; ticks > 0; --ticks) {
        round.tick();
        while (round.step_is_due()) events = round.step();
    }
    return events;
}

}  // namespace snake3d::test
