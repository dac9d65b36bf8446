// From what has just happened in a round to how a snake feels.
#include <algorithm>

#include "creature.hpp"
#include "snake3d/scene/frame/easing.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::clamp01;
using scene::ease_in_out;

void recall(Mood& mood, const scene::Stage& stage, const Round& round, int snake) {
    using Kind = Event::Kind;
    for (const auto& [tick, event] : round.recent()) {
        if (event.snake != snake) continue;
        const float age = stage.since(tick);
        if (event.kind == Kind::ate && age < bulge_seconds) mood.meals.push_back(age);
        if (event.kind == Kind::ate || event.kind == Kind::took || event.kind == Kind::poisoned)
            mood.bitten = age;
        if (event.kind == Kind::poisoned) mood.poisoned = age;
        if (event.kind == Kind::bumped || event.kind == Kind::crashed) mood.bumped = age;
        if (event.kind == Kind::swapped) mood.swapped = age;
    }
}

void look_for_food(Mood& mood, const State& state, const Transform& head) {
    float nearest = long_ago;
    for (const Item& item : state.items) {
        if (!item.is_wanted()) continue;
        const Transform ground = ground_under(*state.board, item.cell);
        const vec3 food = ground.at + ground.up() * spine_height;
        const float distance = std::max(glm::distance(food, head.at), 0.01F);
        if (distance < nearest) mood.craving = food;
        nearest = std::min(nearest, distance);
        if (item.kind == ItemKind::burrow) continue;
        const float in_line = glm::dot(food - head.at, head.forward()) / distance;
        mood.appetite = std::max(mood.appetite, ease_in_out((2.7F - distance) / 1.6F) *
                                                    ease_in_out((in_line - 0.45F) / 0.45F));
    }
}

}  // namespace

double idle_clock(const scene::Stage& stage, const Round& round) {
    if (stage.reduced_motion) return 0;
    if (!round.game().over()) return stage.now;
    // It slows to a stop.
    return scene::seconds_at(round.stepped_at()) +
           scene::ease_out(stage.since(round.stepped_at())) / 2;
}

Mood mood_of(const scene::Stage& stage, const Round& round, int snake, const SnakePath& path) {
    const Snake& mover = round.state().snakes[snake];
    Mood mood{.clock = idle_clock(stage, round)};
    recall(mood, stage, round, snake);
    if (mover.crash) {
        mood.dazed = stage.reduced_motion ? long_ago : mood.bumped;
    } else if (round.game().winner() == snake) {
        mood.cheering = stage.reduced_motion ? long_ago : stage.since(round.stepped_at());
    } else if (!round.game().over()) {
        mood.dashing = round.is_dashing();
        look_for_food(mood, round.state(), path.head());
        if (round.course(snake).blocked && !mover.waiting)
            mood.alarm = clamp01(path.head_arc() * 4);
    }
    if (stage.reduced_motion) {
        mood.meals.clear();
        mood.bumped = mood.swapped = long_ago;
    }
    return mood;
}

}  // namespace snake3d::snake
