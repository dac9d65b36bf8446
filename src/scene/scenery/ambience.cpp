#include "snake3d/scene/scenery/ambience.hpp"

#include <cmath>
#include <glm/gtc/constants.hpp>

#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/scene/scenery/noise.hpp"
#include "snake3d/scene/scenery/scenery.hpp"

namespace snake3d::scene {
namespace {

using glm::vec3;

constexpr int most_of_a_kind = 14;

/// How far one of many things is through a loop of that many seconds, from 0 to 1.
/// Each grows from nothing and shrinks again, so that its loop has no seam.
float phase_of(const Stage& stage, int index, float seconds) {
    return std::fmod(stage.now / seconds + white_noise(index, 0), 1.0);
}

/// Calls `add(place, index)` for a few of the places in view.
template <class Add>
void for_some(const Stage& stage, const std::vector<vec3>& places, Add add) {
    const int stride = places.size() > 300 ? 7 : 1 + static_cast<int>(places.size()) / 20;
    for (int i = 0, shown = 0; i < std::ssize(places) && shown < 2 * most_of_a_kind; i += stride) {
        if (!stage.projection.sees(places[i], 2)) continue;
        add(places[i], i);
        ++shown;
    }
}

void add_cloud(const Stage& stage, const Prop& cloud, const Transform& place, float scale) {
    if (scale < 0.01F || !stage.projection.sees(place.at, 2 * scale)) return;
    for (const auto& [box, material] : cloud.parts) {
        stage.add({.at = place.at + place.facing * box.at * scale,
                   .facing = place.facing,
                   .size = box.size * scale,
                   .bevel = box.bevel * scale,
                   .glow = 0.75F,
                   .colour = material.colour});
    }
}

void add_mote(const Stage& stage, const Motes& motes, vec3 tree, int index) {
    const float phase = phase_of(stage, index, motes.fall > 0 ? 2 / motes.fall : 5);
    const float angle = glm::two_pi<float>() * phase_of(stage, index + 500, 7);
    const float height = motes.fall > 0 ? 0.7F - 2 * phase : 0.3F * std::sin(3 * angle);
    stage.add({.mesh = Mesh::box,
               .at = tree + vec3{0.9F * std::cos(angle), height, 0.9F * std::sin(angle)},
               .facing = looking(3 * angle, 2 * angle),
               .size = vec3{0.15F, motes.fall > 0 ? 0.05F : 0.12F, 0.12F} *
                       std::sqrt(pulse(phase) + 1e-4F),
               .glow = 1,
               .colour = motes.colour});
}

}  // namespace

void add_ambience(const Stage& stage) {
    if (!stage.frame.scenery) return;
    const Scenery& scenery = *stage.frame.scenery;
    const Land& land = *stage.palette.land;
    for (int i = 0; i < std::ssize(scenery.clouds) && !land.clouds.empty(); ++i) {
        const double drift = stage.reduced_motion ? 0 : std::sin(stage.now * 0.16 + 2 * i);
        add_cloud(stage, land.clouds.back(), {scenery.clouds[i] + vec3{1.2 * drift, 0, 0}}, 0.9F);
    }
    if (stage.reduced_motion) return;

    const Colour foam = mix(land.water.colour, white, 0.85F);

    for_some(stage, scenery.treetops,
             [&](vec3 tree, int index) { add_mote(stage, land.motes, tree, index); });
    for_some(stage, scenery.ponds, [&](vec3 pond, int index) {
        const float phase = phase_of(stage, index, 2.6F);
        stage.add(
            {.mesh = Mesh::patch,
             .at = pond + vec3{0.4F * white_noise(index, 1) - 0.2F, 0.03F, 0.5F * phase - 0.25F},
             .size = {0.12F + 0.3F * pulse(phase), 0, 0.08F},
             .bevel = 0.04F,
             .colour = faded(foam, pulse(phase))});
    });
    for_some(stage, scenery.waterfalls, [&](vec3 lip, int index) {
        for (int streak = 0; streak < 7; ++streak) {
            const float phase = phase_of(stage, index * 7 + streak, 1.5F);
            stage.add({.mesh = Mesh::patch,
                       .at = lip + vec3{0.12F * (streak - 3), -0.3F - 4 * phase * phase, 0.03F},
                       .facing = looking(0, -glm::half_pi<float>()),
                       .size = {0.09F, 0, 0.4F + phase},
                       .bevel = 0.05F,
                       .colour = faded(foam, pulse(phase))});
        }
    });
}

void add_circling_clouds(const Stage& stage, float radius) {
    const std::vector<Prop>& clouds = stage.palette.land->clouds;
    if (clouds.empty() || !stage.frame.scenery) return;
    const Camera& camera = stage.frame.camera;
    const vec3 forward = camera.facing * vec3{0, 0, -1};
    for (int i = 0; i < most_of_a_kind; ++i) {
        // They are spread evenly over a sphere, by the golden angle.
        const float height = 1 - (2 * i + 1.0F) / most_of_a_kind;
        const float angle = 2.4F * i + (stage.reduced_motion ? 0 : stage.now * 0.03F);
        const float across = std::sqrt(1 - height * height);
        const vec3 way{across * std::cos(angle), height, across * std::sin(angle)};
        const vec3 centre = way * radius * 1.55F;
        const float scale = radius / 10 * ease_in_out(glm::dot(way, forward) * 3);
        // Each stays level on the screen, as the sky does.
        add_cloud(stage, clouds[i % clouds.size()], {centre, camera.facing * looking(0, -0.4F)},
                  scale);
    }
}

}  // namespace snake3d::scene
