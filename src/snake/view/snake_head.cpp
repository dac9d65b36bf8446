// The head and its face. Its own space has the ground at height 0 and the snout toward -z.
#include <algorithm>
#include <cmath>

#include "creature.hpp"
#include "snake3d/scene/easing.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::clamp01;
using scene::Colour;
using scene::Mesh;
using scene::pitched_up;
using scene::pulse;

constexpr Colour ink = scene::rgb(0x141828);
constexpr Colour throat = scene::rgb(0x8C1430);
constexpr Colour tongue = scene::rgb(0xFF4C68);
constexpr Colour chin = scene::rgb(0xFFF4DC);
constexpr vec3 hinge{0, 0.2F, 0.34F};
constexpr float eye_radius = 0.2F;
constexpr float bite_seconds = 0.09F;

/// With a cell under this many pixels high, the smallest features are left out.
constexpr float smallest_detailed = 22;

struct Features {
    const Mood& mood;
    Colour skin;
    vec3 to_camera;  // These two are of length 1, in the scene.
    vec3 to_food;
    bool detailed;
};

/// From 0, shut, to 1.
float gape_of(const Mood& mood) {
    const float bite = 1 - scene::ease_in_out(mood.bitten / bite_seconds);
    const float hunger = mood.appetite * clamp01((mood.bitten - bite_seconds) / 0.12F);
    const float grin = mood.cheering ? 0.6F * scene::ease_out(*mood.cheering / 0.4F) : 0;
    const float slack = mood.dazed ? 0.25F * scene::ease_out(*mood.dazed / 0.5F) : 0;
    return std::max({bite, hunger, grin, slack, 0.3F * mood.alarm});
}

/// Now and then, and sometimes twice.
float blink_of(const Mood& mood) {
    const float t = std::fmod(mood.clock, 7.3);
    const float blink =
        pulse((t - 2.1F) / 0.2F) + pulse((t - 5.6F) / 0.2F) + pulse((t - 5.9F) / 0.2F);
    return clamp01(1.3F * blink) * (1 - mood.alarm);
}

void add_spot(const Model& eye, vec3 direction, float width, float height, Colour colour) {
    const float base = std::sqrt(eye_radius * eye_radius - width * width / 4) - 0.01F;
    eye.joint({}, pointing(direction))
        .add({.mesh = Mesh::dome,
              .at = {0, base, 0},
              .size = {width, eye_radius - base + height, width},
              .glow = 1,
              .colour = colour});
}

/// A shut, smiling eye.
void add_crease(const Model& eye, vec3 direction) {
    for (const float side : {-1.0F, 1.0F}) {
        eye.joint({}, pointing(direction))
            .add({.mesh = Mesh::box,
                  .at = {side * 0.058F, 0.12F, 0},
                  .facing = scene::clockwise(-side * 0.5F),
                  .size = {0.065F, 0.1F, 0.22F},
                  .glow = 1,
                  .colour = ink});
    }
}

void add_eye(const Model& skull, const Features& face, float side) {
    const Mood& mood = face.mood;
    const float popped =
        mood.dazed ? 0.12F * side + 0.4F * pulse(*mood.dazed / 0.3F) : 0.28F * mood.alarm;
    const Model eye = skull.joint({side * (0.225F + 0.1F * mood.alarm * 0.4F), 0.64F, -0.03F},
                                  scene::upright, 1 + popped);
    eye.add_centred({.mesh = Mesh::ball, .size = vec3{2 * eye_radius}, .glow = 0.6F});

    // Pupils keep toward the camera, or a snake that heads away would have no face.
    const vec3 to_camera = eye.to_local(face.to_camera);
    const vec3 rest = glm::normalize(vec3{-side * 0.04F, 0.75F, -0.55F} +
                                     0.75F * to_camera * vec3{0.6F, 1, 0.5F});
    if (mood.cheering) {
        add_crease(eye, rest);
    } else if (mood.dazed) {
        const float angle = side * (2 + 13 * scene::ease_out(*mood.dazed / 1.1F));
        const vec3 rolled = rest + 0.3F * vec3{std::sin(angle), 0, std::cos(angle)};
        add_spot(eye, rolled, 0.27F, 0.008F, ink);
        add_spot(eye, rolled, 0.18F, 0.022F, scene::white);
        add_spot(eye, rolled, 0.09F, 0.036F, ink);
    } else {
        const vec3 gaze =
            glm::normalize(rest + 0.42F * (1 - mood.alarm) * eye.to_local(face.to_food));
        add_spot(eye, gaze, 0.245F + 0.03F * mood.appetite - 0.13F * mood.alarm, 0.014F, ink);
        if (face.detailed && mood.alarm < 0.5F)
            add_spot(eye, gaze + vec3{-0.24F, 0.1F, -0.12F}, 0.075F, 0.03F, scene::white);
    }

    const float shut =
        mood.cheering || mood.dazed ? 0 : std::max(blink_of(mood), 0.6F * pulse(mood.poisoned));
    // The lid swings over from behind.
    eye.add({.mesh = Mesh::dome,
             .facing = pitched_up(glm::mix(1.42F + 0.2F * mood.alarm, -0.25F, shut)),
             .size = vec3{2.36F, 1.28F, 2.36F} * eye_radius,
             .glow = 0.15F,
             .colour = face.skin});
}

void add_skull(const Model& skull, const Features& face, float gape) {
    skull.add_centred({.mesh = Mesh::pillow,
                       .at = {0, 0.38F, 0.1F},
                       .size = {0.94F, 0.5F, 0.7F},
                       .bevel = 0.22F,
                       .glow = 0.15F,
                       .colour = face.skin});
    const Colour muzzle = mix(face.skin, scene::white, 0.1F);
    skull.add_centred({.mesh = Mesh::pillow,
                       .at = {0, 0.345F, -0.2F},
                       .size = {0.8F, 0.32F, 0.6F},
                       .bevel = 0.155F,
                       .glow = 0.15F,
                       .colour = muzzle});
    for (const float side : {-1.0F, 1.0F}) {
        add_eye(skull, face, side);
        if (!face.detailed) continue;
        skull.add({.mesh = Mesh::cone,
                   .at = {side * 0.12F, 0.485F, -0.385F},
                   .facing = pitched_up(-0.2F),
                   .size = {0.075F, 0.03F, 0.09F},
                   .colour = mix(face.skin, ink, 0.75F)});
        if (gape < 0.1F) continue;
        skull.add({.mesh = Mesh::cone,
                   .at = {side * 0.21F, 0.24F, -0.39F},
                   .facing = pitched_up(2),
                   .size = {0.13F, 0.22F, 0.13F},
                   .glow = 0.8F});
    }
}

void add_tongue(const Model& jaw, const Mood& mood, float gape) {
    const float flick = pulse((std::fmod(mood.clock, 2.6) - 0.9F) / 0.42F) * (1 - gape);
    const float out = mood.dazed      ? scene::ease_out(*mood.dazed / 0.6F)
                      : mood.cheering ? 0
                                      : scene::ease_out(flick);
    if (out < 0.05F && gape < 0.1F) return;
    const float wag = mood.dazed ? 0.4F : 0.13F * out * std::sin(std::fmod(mood.clock, 2.6) * 42);
    const Model tip =
        jaw.joint({0, 0.19F, -0.1F}, scene::clockwise(wag)).joint({0, 0, -0.17F - 0.4F * out});
    tip.add({.mesh = Mesh::box,
             .at = {0, 0, 0.19F},
             .size = {0.12F, 0.04F, 0.42F},
             .glow = 0.6F,
             .colour = tongue});
    for (const float side : {-1.0F, 1.0F}) {
        tip.add({.mesh = Mesh::box,
                 .at = {side * 0.055F, 0, -0.07F},
                 .facing = scene::clockwise(side * 0.36F) * scene::clockwise(2),
                 .size = {0.09F, 0.04F, 0.2F},
                 .taper = 0.3F,
                 .glow = 0.6F,
                 .colour = tongue});
    }
}

void add_jaw(const Model& head, const Mood& mood, float gape) {
    const Model jaw = head.joint({0, 0, -0.1F * gape});
    jaw.add({.mesh = Mesh::pillow,
             .at = {0, 0.01F, -0.06F},
             .size = {0.82F, 0.18F, 0.86F},
             .bevel = 0.09F,
             .glow = 0.45F,
             .colour = chin});
    jaw.add({.mesh = Mesh::block,
             .at = {0, 0.15F, -0.08F},
             .size = {0.68F, 0.05F, 0.72F},
             .bevel = 0.03F,
             .glow = 0.6F,
             .colour = throat});
    if (gape > 0.1F)
        head.add({.mesh = Mesh::box,
                  .at = {0, 0.15F, 0.1F},
                  .size = {0.66F, 0.16F + 0.2F * gape, 0.3F},
                  .colour = mix(throat, ink, 0.4F)});
    add_tongue(jaw, mood, gape);
}

/// They circle the head, and come to rest.
void add_dizzy_stars(const Model& head, float age) {
    for (int i = 0; i < 3; ++i) {
        const float turns = i * 4.0F / 3 + 7 * scene::ease_out(age / 1.15F);
        head.joint({0, 1.02F, 0.12F}, scene::clockwise(turns),
                   scene::overshoot((age - 0.12F) / 0.3F))
            .add_centred({.mesh = Mesh::star,
                          .at = {0, 0, 0.56F},
                          .facing = scene::clockwise(turns),
                          .size = {0.36F, 0.12F, 0.36F},
                          .glow = 0.65F,
                          .colour = scene::rgb(0xFFE040)});
    }
}

vec3 squash_of(const Mood& mood) {
    const float hit = scene::wobble(mood.bumped / 0.55F);
    const float gulp = mood.meals.empty() ? 0 : pulse((mood.bitten - 0.04F) / 0.24F);
    return (vec3{1} + vec3{0.42F, 0.3F, -0.55F} * hit + vec3{0.2F, -0.06F, -0.04F} * gulp) *
           glm::mix(0.4F, 1.0F, scene::overshoot(mood.swapped / 0.3F));
}

}  // namespace

void add_head(const scene::Stage& stage, const Creature& creature,
              const SnakePath::Stretch& stretch) {
    const SnakePath& path = creature.path;
    const Mood& mood = creature.mood;
    const float scale = creature.scale * stretch.emergence(path.head_arc());
    if (scale < 0.03F) return;
    const Transform resting = path.head_in(stretch);
    if (!stage.projection.sees(resting.at, 2)) return;
    Transform place = acted(creature, resting, 0).spine;
    place.at -= place.up() * spine_height *
                std::max(scale, 1 - stretch.emergence(path.head_arc()) * creature.scale);
    if (mood.cheering) place.facing *= pitched_up(0.2F * scene::overshoot(*mood.cheering / 0.4F));

    const Model head(stage, place, scale * squash_of(mood));
    const Features face{
        mood, colour_at(creature, 0), glm::normalize(stage.frame.camera.eye() - place.at),
        mood.craving ? glm::normalize(*mood.craving - place.at) : place.forward(),
        stage.projection.scale_at(place.at) * stage.frame.size.y >= smallest_detailed};
    const float gape = gape_of(mood);
    const float loll = mood.dazed ? 0.14F * scene::overshoot((*mood.dazed - 0.2F) / 0.7F) : 0;
    const Model skull =
        head.joint(hinge, pitched_up(0.42F * gape) * glm::angleAxis(loll, vec3{0, 0, 1}))
            .joint(-hinge);
    add_jaw(head, mood, gape);
    add_skull(skull, face, gape);
    add_hat(skull.joint({0, 0.6F, 0.27F}), creature.skin.hat, creature.paint);
    if (mood.dazed) add_dizzy_stars(head, *mood.dazed);

    add_shadow(stage, resting.at - resting.up() * spine_height, resting.facing,
               glm::vec2{0.86F * scale}, 0.55F * scale);
    if (creature.silhouetted) {
        add_silhouette(stage, creature,
                       {.mesh = Mesh::pillow,
                        .at = resting.at,
                        .facing = resting.facing,
                        .size = vec3{1, 0.6F, 0.8F} * scale,
                        .bevel = 0.16F * scale});
    }
}

}  // namespace snake3d::snake
