#include "snake3d/scene/frame/stage.hpp"

#include <cmath>

#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/scene/frame/transform.hpp"
#include "snake3d/scene/scenery/ambience.hpp"
#include "snake3d/scene/scenery/island.hpp"

namespace snake3d::scene {
namespace {

using glm::vec2;
using glm::vec3;

/// Just off the ground: far enough for the depth test, too little to see.
constexpr float decal_lift = 0.015F;

}  // namespace

Stage::Stage(Frame& to_fill, const Palette& colours, bool calm, double game_seconds,
             SceneryCache* cache)
    : frame(to_fill),
      scenery_cache(cache),
      palette(colours),
      projection(to_fill.camera, to_fill.size),
      eye(to_fill.camera.eye()),
      reduced_motion(calm),
      now(game_seconds) {
    frame.scenery.reset();
    frame.silhouettes.clear();
    frame.shows_relief = false;
    frame.cutaway = {};
    frame.sky = palette.land->sky;
    frame.sun = palette.land->light.toward_sun;
}

void Stage::add(Instance instance, Paint paint) const {
    instance.colour = paint.colour;
    instance.accent = paint.accent;
    add(instance);
}

bool Stage::hides(vec3 centre, float radius) const {
    if (core_half <= radius) return false;
    // It is hidden if the line from it to the eye runs through the core, with room to spare.
    const vec3 toward = eye - centre + 1e-4F;
    const vec3 a = (radius - core_half - centre) / toward;
    const vec3 b = (core_half - radius - centre) / toward;
    const vec3 enters = glm::min(a, b);
    const vec3 leaves = glm::max(a, b);
    return std::max({enters.x, enters.y, enters.z, 0.0F}) <=
           std::min({leaves.x, leaves.y, leaves.z});
}

float Stage::since(int tick) const {
    return now - seconds_at(tick);
}

void add_island(const Stage& stage, const Clearing& clearing) {
    const Land* land = stage.palette.land;
    if (stage.scenery_cache != nullptr) {
        stage.frame.scenery = stage.scenery_cache->get(
            std::pair{land, clearing}, [&] { return build_island(*land, clearing); });
    }
    add_ambience(stage);
    focus_on_slab(stage, clearing.size);
}

void focus_on_slab(const Stage& stage, vec2 size) {
    const float whole = glm::length(size) / 2 + 1;
    const float nearby = std::exp2(std::ceil(std::log2(stage.frame.camera.distance)));
    stage.frame.focus = whole <= nearby ? vec3{0} : stage.frame.camera.target;
    stage.frame.focus_radius = std::min(whole, nearby);
}

void add_shadow(const Stage& stage, vec3 foot, const glm::quat& facing, vec2 size, float height) {
    const vec3 up = facing * vec3{0, 1, 0};
    const vec3 sunward = stage.frame.sun - up * glm::dot(up, stage.frame.sun);
    const float blur = std::min({0.34F, size.x, size.y});
    stage.add({.mesh = Mesh::patch,
               .at = foot + up * decal_lift - sunward * height * 0.45F,
               .facing = facing,
               .size = {size.x + blur / 2, 0, size.y + blur / 2},
               .bevel = blur,
               .colour = stage.palette.shadow});
}

void add_with_shadow(const Stage& stage, const Instance& instance, Paint paint) {
    stage.add(instance, paint);
    const float roundness = instance.mesh == Mesh::ball ? 0.75F : 1;
    add_shadow(stage, {instance.at.x, 0, instance.at.z}, instance.facing,
               vec2{instance.size.x, instance.size.z} * roundness, instance.at.y + instance.size.y);
}

void add_ring(const Stage& stage, vec3 at, const glm::quat& facing, float diameter, float thickness,
              Colour colour) {
    stage.add({.mesh = Mesh::ring,
               .at = at + facing * vec3{0, 2 * decal_lift, 0},
               .facing = facing,
               .size = {diameter, 0, diameter},
               .bevel = thickness,
               .colour = colour});
}

void add_burst(const Stage& stage, vec3 at, float age, Colour colour, float scale) {
    constexpr float lifetime = 0.6F;
    constexpr int crumbs = 12;
    const float t = age / lifetime;
    if (stage.reduced_motion || t < 0 || t >= 1) return;

    add_ring(stage, at, upright, scale * (0.8F + 1.6F * ease_out(t)), 0.2F * scale,
             faded(mix(colour, white, 0.5F), (1 - t) * (1 - t)));
    for (int i = 0; i < crumbs; ++i) {
        const float vigour = 0.7F + 0.15F * (i * 7 % 5);
        const vec3 flight{0, 0.4F + vigour * 4.4F * t * (0.95F - t), vigour * 1.15F * ease_out(t)};
        const glm::quat spoke = clockwise(4.0F * i / crumbs + at.x);
        stage.add({.mesh = Mesh::box,
                   .at = at + spoke * flight * scale,
                   .facing = spoke * clockwise(3 * t),
                   .size = vec3{0.2F * scale * (1 - t * t)},
                   .glow = 0.5F,
                   .colour = mix(colour, white, 0.2F * (i % 3))});
    }
}

void shake(const Stage& stage, float age) {
    constexpr float lifetime = 0.3F;
    if (stage.reduced_motion || age >= lifetime) return;
    Camera& camera = stage.frame.camera;
    const float visible = camera.distance * std::tan(camera.field_of_view / 2);
    const vec3 jolt{std::sin(age * 70), std::sin(age * 53) / 2, 0};
    camera.target += camera.facing * jolt * visible * 0.012F * (1 - age / lifetime);
}

CameraTarget slab_target(vec2 size, Viewpoint viewpoint, float aspect, bool orthographic) {
    const bool top = viewpoint == Viewpoint::top;
    // With nothing to chase, the third view is a low one.
    constexpr std::array pitches{53.0F, 90.0F, 38.0F};
    const Camera camera{.facing = looking(0, glm::radians(pitches[static_cast<int>(viewpoint)])),
                        .field_of_view = glm::radians(top ? 25.0F : 27.0F),
                        .orthographic = orthographic};
    // The board keeps clear of the scores and hints, and leaves room for its island.
    const vec2 half = size / 2.0F;
    const vec2 room = top ? vec2{2, 2.6F} : vec2{4.6F, 8};
    const vec2 share = glm::clamp(size / (size + room), vec2{0.38F}, vec2{0.94F, 0.76F});
    const float lean = top ? 0 : 0.02F;  // Trees stand behind it.
    const SafeArea area{
        .sides = share.x, .top = share.y - lean, .bottom = std::min(share.y + lean, 0.76F)};
    constexpr float speed_on_eleven = 2.5F;
    return {.camera = fitted(camera, {-half.x, 0, -half.y}, {half.x, 0, half.y}, aspect, area),
            .reach = size / 2.0F,
            .fly_speed = speed_on_eleven * std::max({size.x, size.y, 11.0F}) / 11};
}

}  // namespace snake3d::scene
