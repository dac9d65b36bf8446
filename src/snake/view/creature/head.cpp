// The head and its face. Its own space has the ground at height 0 and the snout toward -z.
#include <algorithm>
#include <cmath>

#include "creature.hpp"
#include "snake3d/scene/frame/easing.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::clamp01;
using scene::Colour;
using scene::Mesh;
using scene::pitched_up;
using scene::pulse;
using scene::Texture;

constexpr Colour ink = scene::rgb(0x141828);
constexpr Colour throat = scene::rgb(0x8C1430);
constexpr Colour tongue = scene::rgb(0xFF4C68);
constexpr Colour chin = scene::rgb(0xFFF4DC);
constexpr vec3 hinge{0, 0.3F, 0.3F};
constexpr float eye_radius = 0.22F;
constexpr float bite_seconds = 0.09F;

/// With a cell under this many pixels high, the smallest features are left out.
constexpr float smallest_detailed = 22;

struct Features {
    const Mood& mood;
    Colour skin;
    vec3 to_camera;  // These three are of length 1, in the scene.
    vec3 to_food;
    vec3 screen_right;
    bool detailed;
};

/// From 0, shut, to 1.
float gape_of(const Mood& mood) {
    const float bite = 1 - scene::ease_in_out(mood.bitten / bite_seconds);
    const float hunger = mood.appetite * clamp01((mood.bitten - bite_seconds) / 0.12F);
    const float grin = mood.cheering ? 0.45F * scene::ease_out(*mood.cheering / 0.4F) : 0;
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

void add_eye(const ModelBuilder& skull, const Features& face, float side) {
    const Mood& mood = face.mood;
    const float popped =
        mood.dazed ? 0.1F + 0.1F * side + 0.4F * pulse(*mood.dazed / 0.3F) : 0.28F * mood.alarm;
    const ModelBuilder eye =
        skull.joint({side * (0.228F + 0.15F * popped), 0.72F, 0.05F}, scene::upright, 1 + popped);

    // Pupils keep toward the camera, or a snake that heads away would have no face.
    const vec3 rest = glm::normalize(vec3{-side * 0.05F, 0.55F, -0.5F} +
                                     eye.to_local(face.to_camera) * vec3{0.85F, 1, 1});
    const float interest = mood.craving ? 0.42F * (1 - mood.alarm) : 0;
    const float spin = mood.dazed ? side * 9 * scene::ease_out(*mood.dazed / 1.1F) : 0;
    const vec3 gaze = glm::normalize(rest + interest * eye.to_local(face.to_food));
    const vec3 top = glm::normalize(glm::cross(gaze, eye.to_local(face.screen_right)));
    eye.add_centred({.mesh = Mesh::ball,
                     .texture = mood.cheering       ? Texture::happy_eye
                                : mood.dazed        ? Texture::dazed_eye
                                : mood.alarm > 0.4F ? Texture::wide_eye
                                                    : Texture::eye,
                     .facing = scene::facing_of(top, gaze) * scene::clockwise(spin),
                     .size = vec3{2 * eye_radius},
                     .glow = 0.7F,
                     .accent = ink});

    // The lid swings over from behind.
    const float shut = mood.cheering || mood.dazed
                           ? 0
                           : std::max({face.detailed && !mood.paused ? blink_of(mood) : 0,
                                       0.55F * scene::ease_out(2 * pulse(mood.poisoned)),
                                       mood.dashing ? 0.42F * (1 - mood.alarm) : 0});
    eye.add({.mesh = Mesh::dome,
             .facing = pitched_up(glm::mix(1.8F, -0.2F, shut)),
             .size = vec3{2.3F, 1.26F, 2.3F} * eye_radius,
             .glow = 0.25F,
             .colour = mix(face.skin, scene::white, 0.35F * shut)});
}

void add_skull(const ModelBuilder& skull, const Features& face, float gape) {
    skull.add({.mesh = Mesh::pillow,
               .at = {0, 0.06F, 0.1F},
               .size = {1, 0.62F, 0.8F},
               .glow = 0.25F,
               .colour = face.skin});
    skull.add({.mesh = Mesh::pillow,
               .at = {0, 0.15F, -0.22F},
               .size = {0.86F, 0.4F, 0.7F},
               .glow = 0.25F,
               .colour = mix(face.skin, scene::white, 0.16F)});
    for (const float side : {-1.0F, 1.0F}) {
        add_eye(skull, face, side);
        if (!face.detailed) continue;
        skull.add({.mesh = Mesh::cone,
                   .at = {side * 0.115F, 0.527F, -0.42F},
                   .facing = pitched_up(-0.22F),
                   .size = {0.075F, 0.02F, 0.085F},
                   .colour = mix(face.skin, ink, 0.75F)});
        if (gape < 0.1F || face.mood.cheering) continue;
        skull.add({.mesh = Mesh::cone,
                   .at = {side * 0.19F, 0.25F, -0.44F},
                   .facing = pitched_up(1.9F),
                   .size = {0.14F, 0.26F, 0.14F},
                   .glow = 0.9F});
    }
}

void add_tongue(const ModelBuilder& jaw, const Mood& mood, float gape) {
    const float flick = pulse((std::fmod(mood.clock, 2.6) - 0.9F) / 0.42F) * (1 - gape);
    const float out = mood.dazed      ? scene::ease_out(*mood.dazed / 0.6F)
                      : mood.cheering ? 0
                                      : scene::ease_out(flick);
    if (out < 0.05F && gape < 0.1F) return;
    const float wag = mood.dazed ? 0.4F : 0.13F * out * std::sin(std::fmod(mood.clock, 2.6) * 42);
    const ModelBuilder tip =
        jaw.joint({0, 0.2F, -0.1F}, scene::clockwise(wag)).joint({0, 0, -0.17F - 0.4F * out});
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

void add_jaw(const ModelBuilder& head, const Mood& mood, float gape) {
    const ModelBuilder jaw = head.joint({0, 0, -0.08F * gape});
    jaw.add({.mesh = Mesh::pillow,
             .at = {0, 0, -0.12F},
             .size = {0.86F, 0.2F, 0.86F},
             .glow = 0.55F,
             .colour = chin});
    jaw.add({.mesh = Mesh::drum,
             .at = {0, 0.12F, -0.13F},
             .size = {0.8F, 0.09F, 0.8F},
             .glow = 0.7F,
             .colour = throat});
    add_tongue(jaw, mood, gape);
}

/// They circle and come to rest, above the head as the camera sees it, clear of the face.
void add_dizzy_stars(const scene::Stage& stage, vec3 head, float age, float scale) {
    const ModelBuilder halo =
        ModelBuilder(stage, {head, stage.frame.camera.facing}, vec3{scale})
            .joint({0, 0.95F, 0.7F}, glm::angleAxis(0.22F, vec3{0, 0, 1}) * pitched_up(0.24F),
                   scene::overshoot((age - 0.12F) / 0.3F));
    halo.add({.mesh = Mesh::torus, .size = {1, 0, 1}, .bevel = 0.028F, .glow = 1});
    for (int i = 0; i < 2; ++i) {
        const float turns = 0.6F + 2 * i + 8 * scene::ease_out(age / 1.15F);
        halo.joint({}, scene::clockwise(turns))
            .add_centred({.mesh = Mesh::star,
                          .at = {0, 0.04F, 0.48F},
                          .facing = scene::clockwise(-turns) * pitched_up(0.7F),
                          .size = vec3{0.48F, 0.14F, 0.48F} - 0.1F * i,
                          .glow = 0.75F,
                          .colour = scene::rgb(0xFFE838)});
    }
}

vec3 squash_of(const Mood& mood) {
    const float hit = scene::wobble(mood.bumped / 0.55F);
    const float gulp = mood.meals.empty() ? 0 : pulse((mood.bitten - 0.04F) / 0.24F);
    return (vec3{1} + vec3{0.42F, 0.3F, -0.55F} * hit + vec3{0.2F, -0.06F, -0.04F} * gulp) *
           glm::mix(0.4F, 1.0F, scene::overshoot(mood.swapped / 0.3F));
}

/// `resting` is on the spine, before the mood has moved it.
void add_head_at(const scene::Stage& stage, const Creature& creature, const Transform& resting,
                 float scale) {
    if (scale < 0.03F || !stage.projection.sees(resting.at, 2)) return;
    const Mood& mood = creature.mood;
    Transform place = acted(creature, resting, 0).spine;
    place.at -= place.up() * spine_height;
    if (mood.cheering) place.facing *= pitched_up(0.2F * scene::overshoot(*mood.cheering / 0.4F));

    const ModelBuilder head(stage, place, scale * squash_of(mood));
    const Features face{mood,
                        colour_at(creature, 0),
                        glm::normalize(stage.eye - place.at),
                        mood.craving ? glm::normalize(*mood.craving - place.at) : place.forward(),
                        stage.frame.camera.facing * vec3{1, 0, 0},
                        stage.pixels_at(place.at) >= smallest_detailed};
    const float gape = gape_of(mood);
    const float loll = mood.dazed ? 0.14F * scene::overshoot((*mood.dazed - 0.2F) / 0.7F) : 0;
    const ModelBuilder skull =
        head.joint(hinge, pitched_up(0.36F * gape) * glm::angleAxis(loll, vec3{0, 0, 1}))
            .joint(-hinge);
    add_jaw(head, mood, gape);
    add_skull(skull, face, gape);
    add_hat(skull.joint({0, 0.62F, 0.4F}, scene::upright, 1.2F), creature.skin.hat, creature.paint);
    if (mood.dazed) add_dizzy_stars(stage, resting.at, *mood.dazed, scale);

    add_shadow(stage, resting.at - resting.up() * spine_height, resting.facing,
               glm::vec2{0.86F * scale}, 0.55F * scale);
    add_silhouette(stage, creature,
                   {.mesh = Mesh::pillow,
                    .at = resting.at,
                    .facing = resting.facing,
                    .size = vec3{1.1F, 0.6F, 0.9F} * scale},
                   resting.at);
}

}  // namespace

void add_head(const scene::Stage& stage, const Creature& creature,
              const SnakePath::Stretch& stretch) {
    const SnakePath& path = creature.path;
    const float emergence = stretch.emergence(path.head_arc());
    if (emergence <= 0) return;
    Transform resting = path.head_in(stretch);
    resting.at += resting.up() * spine_height * (1 - emergence);
    add_head_at(stage, creature, resting, creature.scale * emergence);
}

void add_peeking_head(const scene::Stage& stage, const Creature& creature, float age) {
    const Transform hole = ground_under(creature.path.board(), creature.path.segment(0).cell);
    const vec3 screen_right = stage.frame.camera.facing * vec3{1, 0, 0};
    const vec3 outward =
        glm::normalize(glm::cross(screen_right, hole.up()) + 0.01F * hole.forward());
    const float risen = stage.reduced_motion ? 1 : scene::overshoot(age / 0.35F);
    add_head_at(stage, creature,
                {hole.at + hole.up() * 0.36F * risen, scene::facing_of(outward, hole.up())},
                0.9F * risen);
}

}  // namespace snake3d::snake
