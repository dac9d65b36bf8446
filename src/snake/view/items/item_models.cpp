// The shape of each kind of item. No two kinds share an outline, so colour is never the only cue.
#include <cmath>

#include "item_view.hpp"
#include "snake3d/scene/frame/easing.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::clockwise;
using scene::Colour;
using scene::Mesh;
using scene::rgb;
using scene::swing;

constexpr Colour iron = rgb(0x3A4052);
constexpr Colour bark = rgb(0x6A4020);

Colour group_colour(int group) {
    constexpr std::array colours{rgb(0x28D8F0), rgb(0xFF58B0), rgb(0xFFFFFF), rgb(0xFF6A30),
                                 rgb(0xA878FF)};
    return colours[group % colours.size()];
}

/// The shape that a pair of foods, or a key and its cage, have in common.
void add_emblem(const ModelBuilder& at, int group) {
    constexpr std::array<scene::Instance, 5> emblems{{
        {.mesh = Mesh::ball, .size = vec3{0.3F}},
        {.mesh = Mesh::star, .size = {0.52F, 0.16F, 0.52F}},
        {.mesh = Mesh::block, .size = {0.3F, 0.16F, 0.3F}, .bevel = 0.03F},
        {.mesh = Mesh::torus, .size = {0.42F, 0, 0.42F}, .bevel = 0.06F},
        {.mesh = Mesh::cone, .size = {0.3F, 0.44F, 0.3F}},
    }};
    scene::Instance emblem = emblems[group % emblems.size()];
    emblem.glow = 0.5F;
    emblem.colour = group_colour(group);
    at.add(emblem);
}

/// Keys, cages and the burrow's hatch are made of these.
void add_bar(const ModelBuilder& model, vec3 at, vec3 size, Colour colour, float glow) {
    model.add({.mesh = Mesh::box, .at = at, .size = size, .glow = glow, .colour = colour});
}

void add_fruit(const ModelBuilder& ground, const scene::Palette& palette, const Item& item,
               double clock) {
    const ModelBuilder fruit = item.locked
                                   ? ground.joint({0, 0.42F, 0}, scene::upright, 0.86F)
                                   : ground.joint({0, 0.48F + 0.05F * swing(clock, 1.5), 0},
                                                  clockwise(0.4F + 0.22F * swing(clock, 3.7)));
    fruit.add_centred({.mesh = Mesh::soft_cube,
                       .texture = scene::Texture::peel,
                       .size = {0.66F, 0.62F, 0.66F},
                       .glow = 0.42F,
                       .colour = palette.food.colour,
                       .accent = palette.food.accent});
    if (item.locked) return;
    if (item.paired) {
        add_emblem(fruit.joint({0, 0.28F, 0}, clockwise(-0.4F)), item.group);
        return;
    }
    fruit.add({.mesh = Mesh::box,
               .at = {0, 0.28F, 0},
               .facing = pointing({-0.25F, 1, 0}),
               .size = {0.08F, 0.24F, 0.08F},
               .colour = bark});
    fruit
        .joint({0, 0.38F, 0},
               clockwise(-0.7F) * pointing({-0.45F - 0.15F * swing(clock, 0.9), 1, 0}))
        .add({.mesh = Mesh::dome,
              .at = {0.2F, 0, 0},
              .size = {0.42F, 0.07F, 0.24F},
              .glow = 0.25F,
              .colour = rgb(0x1E9A38)});
}

void add_bonus(const ModelBuilder& ground, const scene::Palette& palette, double clock) {
    const ModelBuilder star =
        ground.joint({0, 0.42F, 0}, clockwise(0.12F * swing(clock, 0.8)) * scene::pitched_up(0.2F),
                     1 + 0.05F * swing(clock, 0.4));
    star.add_centred({.mesh = Mesh::star,
                      .size = {1.12F, 0.36F, 1.12F},
                      .glow = 0.35F,
                      .colour = palette.bonus.colour});
    star.add_centred({.mesh = Mesh::star,
                      .at = {0, -0.03F, 0},
                      .size = {1.34F, 0.14F, 1.34F},
                      .glow = 0.8F,
                      .colour = palette.bonus.accent});
}

void add_key(const ModelBuilder& ground, const Item& item, double clock) {
    const ModelBuilder key =
        ground.joint({0, 0.42F + 0.05F * swing(clock, 1.3), 0},
                     clockwise(-0.4F + 0.15F * swing(clock, 2.6)) * scene::pitched_up(0.15F));
    // A dark copy lies under it as an outline.
    for (const float edge : {0.0F, 0.07F}) {
        const Colour colour = edge > 0 ? iron : group_colour(item.group);
        const auto add_piece = [&](float x, float z, float width, float length) {
            add_bar(key, {x, -edge, z}, {width + edge, 0.11F, length + edge}, colour, 0.5F);
        };
        key.add({.mesh = Mesh::drum,
                 .at = {-0.26F, -edge, 0},
                 .size = {0.5F + edge, 0.11F, 0.5F + edge},
                 .glow = 0.5F,
                 .colour = colour});
        add_piece(0.22F, 0, 0.56F, 0.14F);
        add_piece(0.44F, 0.15F, 0.12F, 0.22F);
        add_piece(0.23F, 0.13F, 0.11F, 0.16F);
    }
    key.add(
        {.mesh = Mesh::disc, .at = {-0.26F, 0.12F, 0}, .size = {0.32F, 0, 0.32F}, .colour = iron});
    add_emblem(key.joint({-0.26F, 0.1F, 0}, scene::upright, 0.6F), item.group);
}

void add_toadstool(const ModelBuilder& foot, Colour colour) {
    foot.add(
        {.mesh = Mesh::drum, .size = {0.32F, 0.42F, 0.32F}, .glow = 0.4F, .colour = rgb(0xF8F0DC)});
    const ModelBuilder cap = foot.joint({0, 0.4F, 0}, scene::pitched_up(-0.12F));
    cap.add({.mesh = Mesh::dome, .size = {0.8F, 0.36F, 0.8F}, .glow = 0.15F, .colour = colour});
    cap.add({.mesh = Mesh::drum,
             .at = {0, -0.05F, 0},
             .size = {0.76F, 0.06F, 0.76F},
             .colour = mix(colour, scene::black, 0.5F)});
    const auto add_spot = [&](vec3 at, vec3 normal, float width) {
        cap.add({.mesh = Mesh::cone,
                 .at = at,
                 .facing = pointing(normal),
                 .size = {width, 0.03F, width},
                 .glow = 0.7F,
                 .colour = rgb(0xE8FF90)});
    };
    add_spot({0, 0.35F, 0}, {0, 1, 0}, 0.2F);
    for (int i = 0; i < 5; ++i) {
        const glm::quat round = clockwise(i * 0.8F + 0.2F);
        add_spot(round * vec3{0, 0.245F, 0.295F}, round * vec3{0, 0.75F, 0.8F}, 0.18F);
    }
}

void add_gem(const ModelBuilder& ground, Colour colour, double clock) {
    const ModelBuilder gem =
        ground.joint({0, 0.16F + 0.05F * swing(clock, 1.9), 0}, scene::pitched_up(-0.28F));
    gem.add({.mesh = Mesh::jewel,
             .facing = clockwise(std::fmod(clock * 0.7, 4)),
             .size = {0.82F, 0.76F, 0.82F},
             .glow = 0.1F,
             .colour = colour});
    for (int i = 0; i < 3; ++i) {
        const float twinkle = std::max(0.0F, swing(clock + 0.47 * i + 0.3, 1.4));
        gem.joint({}, clockwise(i * 1.4F - 0.5F))
            .add({.mesh = Mesh::star,
                  .at = {0, 0.6F + 0.1F * i, 0.4F},
                  .size = vec3{0.3F, 0.05F, 0.3F} * twinkle,
                  .glow = 1});
    }
}

/// Shut, it is a hatch low enough to crawl over.
void add_burrow(const ModelBuilder& ground, const Item& item) {
    constexpr Colour soil = rgb(0x9A6438);
    ground.add({.mesh = Mesh::torus,
                .at = {0, item.locked ? -0.1F : -0.07F, 0},
                .size = {1.14F, 0, 1.14F},
                .bevel = 0.11F,
                .glow = item.locked ? 0.1F : 0.7F,
                .colour = item.locked ? soil : rgb(0xFFA820)});
    ground.add({.mesh = Mesh::disc,
                .at = {0, 0.035F, 0},
                .size = {0.9F, 0, 0.9F},
                .colour = rgb(0x180C08)});
    if (!item.locked) return;
    const ModelBuilder hatch = ground.joint({}, clockwise(0.5F));
    for (const float x : {-0.25F, 0.0F, 0.25F}) {
        add_bar(hatch, {x, 0, 0}, {0.19F, 0.09F, x == 0 ? 0.9F : 0.7F}, rgb(0xE0B070), 0.2F);
    }
}

}  // namespace

Colour colour_of(const scene::Palette& palette, const Item& item) {
    switch (item.kind) {
        case ItemKind::food: break;
        case ItemKind::bonus: return palette.bonus.colour;
        case ItemKind::key: return group_colour(item.group);
        case ItemKind::toadstool: return rgb(0x8A2CC8);
        case ItemKind::gem: return rgb(0x28D8FF);
        case ItemKind::burrow: return rgb(0xFFE070);
    }
    return item.paired ? group_colour(item.group) : palette.food.colour;
}

void add_item_model(const ModelBuilder& ground, const scene::Palette& palette, const Item& item,
                    double clock) {
    const Colour colour = colour_of(palette, item);
    switch (item.kind) {
        case ItemKind::food: add_fruit(ground, palette, item, clock); break;
        case ItemKind::bonus: add_bonus(ground, palette, clock); break;
        case ItemKind::key: add_key(ground, item, clock); break;
        case ItemKind::toadstool:
            add_toadstool(
                ground.joint({-0.06F, 0, -0.04F}, pointing({0.06F * swing(clock, 2.2), 1, 0})),
                colour);
            add_toadstool(ground.joint({0.27F, 0, 0.3F}, pointing({0.3F, 1, 0.1F}), 0.45F), colour);
            break;
        case ItemKind::gem: add_gem(ground, colour, clock); break;
        case ItemKind::burrow: add_burrow(ground, item); break;
    }
}

void add_beacon(const ModelBuilder& ground, double clock) {
    const float closing = 1 - std::fmod(clock, 0.9) / 0.9;
    ground.add({.mesh = Mesh::ring,
                .at = {0, 0.03F, 0},
                .size = vec3{1, 0, 1} * (1.2F + 1.1F * closing),
                .bevel = 0.2F,
                .colour = faded(scene::white, scene::pulse(closing))});
    const ModelBuilder arrow =
        ground.joint({0, 1.05F + 0.12F * swing(clock, 0.9), 0}, scene::pitched_up(-0.25F), 0.85F);
    arrow.add({.mesh = Mesh::cone,
               .facing = scene::pitched_up(2),
               .size = {0.56F, 0.5F, 0.56F},
               .glow = 0.5F,
               .colour = rgb(0xFF5040)});
    arrow.add(
        {.mesh = Mesh::drum, .size = {0.24F, 0.34F, 0.24F}, .glow = 0.5F, .colour = rgb(0xFF5040)});
}

void add_cage(const ModelBuilder& ground, const Item& item) {
    const Colour colour = group_colour(item.group);
    ground.add(
        {.mesh = Mesh::block, .size = {0.94F, 0.12F, 0.94F}, .bevel = 0.04F, .colour = iron});
    for (int quarter = 0; quarter < 4; ++quarter) {
        const ModelBuilder side = ground.joint({}, clockwise(quarter));
        for (const float x : {-0.135F, 0.135F, 0.41F}) {
            const bool is_post = x > 0.3F;
            const float width = is_post ? 0.11F : 0.05F;
            add_bar(side, {x, 0.1F, 0.41F}, {width, 0.64F, width}, is_post ? colour : iron, 0.3F);
        }
        add_bar(side, {0.05F, 0.72F, 0.41F}, {0.82F, 0.07F, 0.1F}, colour, 0.4F);
    }
    for (const float x : {-0.135F, 0.135F})
        add_bar(ground, {x, 0.72F, 0}, {0.05F, 0.05F, 0.8F}, iron, 0);
    add_emblem(ground.joint({0, 0.76F, -0.3F}, scene::upright, 0.9F), item.group);
}

}  // namespace snake3d::snake
