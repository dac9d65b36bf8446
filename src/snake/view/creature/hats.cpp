// Hats sit far back and lean away from the eyes, so that the face shows from above.
#include "creature.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Mesh;
using scene::rgb;

constexpr scene::Colour gold = rgb(0xFFCC30);
constexpr std::array sides{-1.0F, 1.0F};

void add_cap(const ModelBuilder& hat) {
    constexpr scene::Colour red = rgb(0xF04438);
    hat.add({.mesh = Mesh::dome, .size = {0.58F, 0.3F, 0.52F}, .glow = 0.2F, .colour = red});
    hat.add(
        {.mesh = Mesh::drum, .at = {0, 0.03F, 0.28F}, .size = {0.46F, 0.05F, 0.46F}, .glow = 0.3F});
    hat.add({.mesh = Mesh::dome, .at = {0, 0.27F, 0}, .size = {0.13F, 0.07F, 0.13F}, .glow = 0.3F});
}

void add_ears(const ModelBuilder& hat, scene::Paint paint) {
    for (const float side : sides) {
        const ModelBuilder ear =
            hat.joint({side * 0.41F, 0.03F, 0}, pointing({side * 0.3F, 1, -0.9F}));
        ear.add_centred({.mesh = Mesh::ball,
                         .size = {0.36F, 0.17F, 0.38F},
                         .glow = 0.2F,
                         .colour = paint.colour});
        ear.add({.mesh = Mesh::dome,
                 .at = {0, 0.05F, 0},
                 .size = {0.21F, 0.05F, 0.22F},
                 .glow = 0.4F,
                 .colour = rgb(0xFFE0D0)});
    }
}

void add_bow(const ModelBuilder& hat) {
    constexpr scene::Colour ribbon = rgb(0x50E0F0);
    const ModelBuilder knot = hat.joint({0, 0.14F, 0.05F});
    knot.add_centred({.mesh = Mesh::ball, .size = vec3{0.22F}, .glow = 0.4F});
    for (const float side : sides) {
        knot.add({.mesh = Mesh::cone,
                  .at = {side * 0.42F, 0.04F, 0},
                  .facing = pointing({-side, -0.1F, 0}),
                  .size = {0.22F, 0.52F, 0.46F},
                  .glow = 0.4F,
                  .colour = ribbon});
    }
}

void add_horns(const ModelBuilder& hat) {
    for (const float side : sides) {
        hat.add({.mesh = Mesh::cone,
                 .at = {side * 0.27F, -0.08F, 0},
                 .facing = pointing({side * 0.55F, 1, 0.7F}),
                 .size = {0.27F, 0.6F, 0.27F},
                 .glow = 0.4F,
                 .colour = rgb(0xFFF0C8)});
    }
    hat.add(
        {.mesh = Mesh::cone, .size = {0.14F, 0.26F, 0.3F}, .glow = 0.3F, .colour = rgb(0xFF7030)});
}

void add_party_hat(const ModelBuilder& hat) {
    hat.add(
        {.mesh = Mesh::cone, .size = {0.46F, 0.62F, 0.46F}, .glow = 0.3F, .colour = rgb(0x30C8F0)});
    hat.add({.mesh = Mesh::torus, .size = vec3{0.52F, 0, 0.52F}, .bevel = 0.055F, .glow = 0.4F});
    hat.add({.mesh = Mesh::ball,
             .at = {0, 0.52F, 0},
             .size = vec3{0.19F},
             .glow = 0.4F,
             .colour = gold});
}

void add_wizard_hat(const ModelBuilder& hat, scene::Paint paint) {
    const scene::Colour felt = mix(paint.colour, rgb(0xB070FF), 0.6F);
    const auto add_tier = [&](Mesh mesh, float height, vec3 size, scene::Colour colour,
                              float glow) {
        hat.add(
            {.mesh = mesh, .at = {0, height, 0.04F}, .size = size, .glow = glow, .colour = colour});
    };
    add_tier(Mesh::drum, 0.03F, {0.74F, 0.05F, 0.62F}, felt, 0.2F);
    add_tier(Mesh::drum, 0.07F, {0.45F, 0.1F, 0.45F}, gold, 0.4F);
    add_tier(Mesh::cone, 0.15F, {0.42F, 0.6F, 0.42F}, felt, 0.2F);
}

void add_crown(const ModelBuilder& hat) {
    hat.add({.mesh = Mesh::drum, .size = {0.52F, 0.17F, 0.52F}, .glow = 0.5F, .colour = gold});
    hat.add({.mesh = Mesh::dome,
             .at = {0, 0.16F, 0},
             .size = {0.38F, 0.13F, 0.38F},
             .glow = 0.3F,
             .colour = rgb(0xD82040)});
    for (int i = 0; i < 5; ++i) {
        hat.joint({}, scene::clockwise(i * 0.8F))
            .add({.mesh = Mesh::cone,
                  .at = {0, 0.1F, 0.2F},
                  .facing = pointing({0, 1, 0.35F}),
                  .size = {0.19F, 0.3F, 0.13F},
                  .glow = 0.6F,
                  .colour = gold});
    }
}

}  // namespace

void add_hat(const ModelBuilder& crown, Hat hat, scene::Paint paint) {
    const ModelBuilder tipped = crown.joint({0, 0.02F, 0.06F}, scene::pitched_up(0.22F));
    switch (hat) {
        case Hat::none: break;
        case Hat::cap: add_cap(tipped); break;
        case Hat::ears: add_ears(crown, paint); break;
        case Hat::bow: add_bow(crown); break;
        case Hat::horns: add_horns(crown); break;
        case Hat::party: add_party_hat(tipped); break;
        case Hat::wizard: add_wizard_hat(tipped, paint); break;
        case Hat::crown: add_crown(tipped); break;
    }
}

}  // namespace snake3d::snake
