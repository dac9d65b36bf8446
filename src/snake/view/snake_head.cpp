#include <cmath>

#include "snake3d/scene/easing.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Mesh;

constexpr vec3 skull{0.88F, 0.58F, 0.88F};
constexpr scene::Colour pupil = scene::rgb(0x10141E);
constexpr scene::Colour tongue = scene::rgb(0xFF4A64);

void add_face(const scene::Stage& stage, const Transform& head, float scale, const Skin& skin,
              Mood mood) {
    // Places and sizes below are in the head's own space.
    const auto add = [&](scene::Instance instance) {
        instance.at = head.at + head.facing * instance.at * scale;
        instance.facing = head.facing * instance.facing;
        instance.size *= scale;
        instance.bevel *= scale;
        stage.add(instance);
    };

    add({.texture = scene::Texture::facet,
         .size = skull,
         .bevel = 0.15F,
         .glow = 0.15F,
         .colour = skin.paint.colour,
         .accent = mix(skin.paint.colour, scene::white, 0.5F)});
    add_shadow(stage, head.at, head.facing, glm::vec2{skull.x * scale}, skull.y * scale);

    for (const float side : {-1.0F, 1.0F}) {
        const vec3 eye{side * 0.24F, 0.43F, -0.16F};
        add({.mesh = Mesh::ball, .at = eye, .size = vec3{0.38F}, .glow = 0.4F});
        if (mood == Mood::dazed) {
            for (const float slant : {-0.5F, 0.5F}) {
                add({.mesh = Mesh::box,
                     .at = eye + vec3{0, 0.31F, 0},
                     .facing = scene::clockwise(slant),
                     .size = {0.07F, 0.08F, 0.32F},
                     .colour = pupil});
            }
        } else {
            add({.mesh = Mesh::ball,
                 .at = eye + vec3{0, 0.2F, -0.015F},
                 .size = vec3{0.23F},
                 .colour = pupil});
        }
        if (mood == Mood::hungry) {
            add({.mesh = Mesh::box,
                 .at = {side * 0.045F, 0.26F, -0.62F},
                 .facing = scene::clockwise(side * 0.2F),
                 .size = {0.08F, 0.05F, 0.4F},
                 .colour = tongue});
        }
    }
}

}  // namespace

void add_head(const scene::Stage& stage, const SnakePath& path, const Skin& skin, Mood mood) {
    const int index = path.index_at(path.head_arc());
    const float past_centre = path.head_arc() - SnakePath::centre_arc(index);
    const int other = past_centre > 0 ? index - 1 : index + 1;

    // At a wrap or a portal, the head dwindles on one side as it swells on the other.
    float here = 1;
    const bool has_other = other <= path.index_at(path.tail_arc());
    if (has_other && path.join_ahead(std::max(index, other)) == Join::jump) {
        const float crossed = scene::clamp01(std::abs(past_centre));
        here = scene::ease_out(1 - crossed);
        if (crossed > 0.02F) {
            add_face(stage, path.head_in(other), skin.scale * scene::ease_out(crossed), skin, mood);
        }
    }
    add_face(stage, path.head_in(index), skin.scale * here, skin, mood);
}

}  // namespace snake3d::snake
