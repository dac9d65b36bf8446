// How a snake's mood shapes and colours its body.
#include <algorithm>
#include <array>
#include <cmath>

#include "creature.hpp"
#include "snake3d/scene/frame/easing.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::clamp01;
using scene::ease_in_out;
using scene::pulse;
using scene::rgb;

/// A hump `width` cells long that is `reached` cells behind the head.
float hump(float behind_head, float reached, float width) {
    const float height = pulse(0.5F + (behind_head - reached) / width);
    return height * height;
}

/// From 0 to 1, where a meal is on its way down.
float bulge_at(const Creature& creature, float behind_head) {
    float bulge = 0;
    for (const float age : creature.mood.meals) {
        const float t = age / bulge_seconds;
        const float reached = t * std::clamp(creature.path.length(), 4.0F, 11.0F);
        bulge = std::max(bulge,
                         hump(behind_head, 0.5F + reached, 3) * clamp01(t * 10) * (1 - t * t * t));
    }
    return bulge * ease_in_out(behind_head - 0.3F);
}

scene::Colour rainbow(float turns) {
    constexpr std::array hues{rgb(0xF03C50), rgb(0xFF8C1E), rgb(0xFFD020),
                              rgb(0x18B060), rgb(0x2080F0), rgb(0x9048E8)};
    const float along = std::max(turns, 0.0F) * hues.size();
    const auto first = static_cast<std::size_t>(along);
    return mix(hues[first % hues.size()], hues[(first + 1) % hues.size()], along - first);
}

}  // namespace

Section acted(const Creature& creature, Transform spine, float behind_head) {
    const Mood& mood = creature.mood;
    const float length = creature.path.length();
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
    const float reach = clamp01(mood.clock * 2) * ease_in_out(behind_head / 1.8F) *
                        (length < 60 ? 0.07F : 4.2F / length);
    const float phase = behind_head * 1.7F - std::fmod(mood.clock * 7, glm::two_pi<double>());
    spine.at += spine.facing * vec3{aside + reach * std::sin(phase), lift, 0};
    spine.facing *= scene::clockwise(-reach * std::cos(phase));
    return {spine, girth};
}

scene::Colour colour_at(const Creature& creature, float behind_head) {
    const scene::Paint& paint = creature.paint;
    const float length = creature.path.length();
    // The body pales toward the tail, which tells one coil from the next.
    const scene::Colour colour =
        creature.skin.rainbow
            ? rainbow(behind_head / std::max(9.0F, length / 3))
            : mix(paint.colour, paint.accent, 0.26F * behind_head / std::max(length, 24.0F));
    const float sick = pulse(creature.mood.poisoned - behind_head * 0.03F) *
                       clamp01(5 - 5 * creature.mood.poisoned);
    return mix(mix(colour, scene::white, 0.16F * bulge_at(creature, behind_head)),
               scene::rgb(0x9CC828), 0.85F * scene::ease_out(sick));
}

}  // namespace snake3d::snake
