// From what has just happened in a round to how a snake feels, and from that to its posture.
#include <algorithm>
#include <cmath>

#include "creature.hpp"
#include "snake3d/scene/easing.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::clamp01;
using scene::ease_in_out;
using scene::pulse;

constexpr float bulge_seconds = 1.1F;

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
        const bool in_reach = !item.locked && item.kind != ItemKind::toadstool;
        if (!in_reach) continue;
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

/// A hump `width` cells long that is `reached` cells behind the head.
float hump(float behind_head, float reached, float width) {
    const float height = pulse(0.5F + (behind_head - reached) / width);
    return height * height;
}

/// From 0 to 1, where a meal is on its way down.
float bulge_at(const Creature& creature, float behind_head) {
    const float length = creature.path.head_arc() - creature.path.tail_arc();
    float bulge = 0;
    for (const float age : creature.mood.meals) {
        const float t = age / bulge_seconds;
        const float reached = t * std::clamp(length, 4.0F, 11.0F);
        bulge = std::max(bulge,
                         hump(behind_head, 0.5F + reached, 3) * clamp01(t * 10) * (1 - t * t * t));
    }
    return bulge * ease_in_out(behind_head - 0.3F);
}

scene::Colour rainbow(float turns) {
    const vec3 wave = 0.5F + 0.5F * glm::cos(glm::two_pi<float>() * (turns - vec3{0, 1, 2} / 3.0F));
    const glm::ivec3 level{vec3{30, 45, 45} + wave * vec3{220, 150, 200}};
    return scene::rgb(level.x << 16 | level.y << 8 | level.z);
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

Section acted(const Creature& creature, Transform spine, float behind_head) {
    const Mood& mood = creature.mood;
    const float length = creature.path.head_arc() - creature.path.tail_arc();
    float girth = glm::mix(0.86F, 1.0F, ease_in_out(behind_head - 0.4F));  // It has a neck.
    girth += 0.52F * bulge_at(creature, behind_head);
    float lift = 0;
    float aside = 0;
    if (mood.bumped < 1) {
        const float ripple = hump(behind_head, mood.bumped * 15 - 0.6F, 3.2F) * (1 - mood.bumped);
        girth += 0.22F * ripple;
        lift += 0.4F * ripple * clamp01(behind_head);
        aside = 0.2F * ripple * std::sin(behind_head * 2.4F) * clamp01(behind_head);
    }
    if (mood.cheering && !creature.path.burrowed()) {
        // It rears up, and waves run down the whole of it.
        const float age = *mood.cheering;
        const float wave = std::max(0.0F, std::sin(age * 15 - behind_head * 0.9F));
        lift += 0.42F * wave * wave * pulse(age / 1.15F) +
                0.45F * scene::overshoot(age / 0.4F) * hump(behind_head, 0, 3.6F);
    }

    // The sway dies out toward the head, so that the head is always where the rules say.
    const float reach = mood.clock == 0
                            ? 0
                            : clamp01(mood.clock * 2) * ease_in_out(behind_head / 1.8F) *
                                  (length < 60 ? 0.07F : 4.2F / length);
    const float phase = behind_head * 1.7F - std::fmod(mood.clock * 7, glm::two_pi<double>());
    spine.at += spine.facing * vec3{aside + reach * std::sin(phase), lift, 0};
    spine.facing *= scene::clockwise(-reach * std::cos(phase));
    return {spine, girth};
}

scene::Colour colour_at(const Creature& creature, float behind_head) {
    const scene::Paint& paint = creature.paint;
    const float length = creature.path.head_arc() - creature.path.tail_arc();
    // The body pales toward the tail, which tells one coil from the next.
    const scene::Colour colour =
        creature.skin.rainbow
            ? rainbow(behind_head / std::max(9.0F, length / 8))
            : mix(paint.colour, paint.accent, 0.26F * behind_head / std::max(length, 24.0F));
    const float sick = pulse(creature.mood.poisoned - behind_head * 0.03F) *
                       clamp01(5 - 5 * creature.mood.poisoned);
    return mix(mix(colour, scene::white, 0.16F * bulge_at(creature, behind_head)),
               scene::rgb(0x9CC828), 0.85F * scene::ease_out(sick));
}

}  // namespace snake3d::snake
