#include <array>

#include "easing.hpp"
#include "snake3d/view/bonus_views.hpp"

namespace snake3d::view {
namespace {

using breakout::Brick;
using glm::vec3;
using scene::Mesh;
using scene::Texture;

constexpr Field field = breakout_field;

scene::Colour colour_of(const Palette& palette, const Brick& brick) {
    return palette.toys[brick.row % palette.toys.size()];
}

/// A brick is a stack with one layer for each hit that it can still take.
void add_brick(const Stage& stage, const Brick& brick, float risen) {
    const vec3 corner = field.place(brick.box.min);
    const vec3 span = field.place(brick.box.max) - corner;
    const float flash =
        brick.hit_at && !stage.calm ? 1 - clamp01(stage.since(*brick.hit_at) / 0.2F) : 0;
    const scene::Colour colour = mix(colour_of(stage.palette, brick), scene::white, flash);
    const bool cracked = brick.hits_left < brick.toughness;
    add_with_shadow(stage,
                    {.texture = cracked ? Texture::cracks : Texture::facet,
                     .at = corner + span / 2.0F,
                     .size = {span.x, 0.36F * risen, span.z},
                     .bevel = 0.07F * risen},
                    {colour, mix(colour, cracked ? scene::black : scene::white, 0.5F)});
    for (int layer = 1; layer < brick.hits_left; ++layer) {
        const float inset = 0.15F * layer;
        stage.add({.texture = Texture::stone,
                   .at = corner + span / 2.0F + vec3{0, (0.24F + 0.12F * layer) * risen, 0},
                   .size = {span.x - 2 * inset, 0.12F, span.z - inset},
                   .bevel = 0.04F},
                  stage.palette.wall);
    }
}

void add_pick_up(const Stage& stage, const Canvas& canvas, const breakout::PickUp& pick_up,
                 float blend) {
    constexpr std::array<const char*, breakout::power_count> names{"Wide", "Slow", "Balls"};
    const vec3 at = field.place(pick_up.body, blend) + vec3{0, 0.1F, 0};
    const float width = field.length(2 * breakout::pick_up_radius);
    add_with_shadow(stage,
                    {.texture = Texture::facet,
                     .at = at,
                     .facing = scene::looking(stage.calm ? 0 : 3 * stage.now, 0),
                     .size = vec3{width * 0.9F},
                     .bevel = 0.07F,
                     .glow = 0.3F},
                    stage.palette.food);
    const auto pixel = stage.sight.pixel_of(at + vec3{0, width, -width});
    if (!pixel) return;
    const glm::vec2 size = glm::vec2{48, 20} * canvas.unit();
    canvas.panel({*pixel - size / 2.0F, size}, stage.palette.panel, 8);
    canvas.text(names[static_cast<int>(pick_up.power)], *pixel,
                {13, stage.palette.ink, Align::centre});
}

void add_event(const Stage& stage, const breakout::Event& event) {
    using Kind = breakout::Event::Kind;
    const vec3 at = field.place(event.at);
    const float age = stage.since(event.tick);
    switch (event.kind) {
        case Kind::brick_broken:
            add_burst(stage, at, upright, age, colour_of(stage.palette, event.brick), 0.8F);
            break;
        case Kind::pick_up_caught:
            add_burst(stage, at, upright, age, stage.palette.food.colour, 0.7F);
            break;
        case Kind::ball_lost:
            add_burst(stage, at, upright, age, stage.palette.danger);
            shake(stage, age);
            break;
        case Kind::paddle_hit: break;
    }
}

}  // namespace

void draw_breakout(const Stage& stage, const Canvas& canvas, const breakout::State& state) {
    const float blend = blend_after(stage, state.tick);
    add_slab(stage.fixed(), field.cells(), Edge::open_in_front);

    const bool rises = state.wall > 0 && !stage.calm;
    const float risen = rises ? 0.1F + 0.9F * ease_out(stage.since(state.wall_began_at) / 0.5F) : 1;
    for (const Brick& brick : state.bricks) add_brick(stage, brick, risen);

    const core::Fixed y = (field.size.height - breakout::paddle_size.height / 2) * core::unit;
    const core::Body paddle{.at = {state.paddle.x, y}, .before = {state.paddle.x_before, y}};
    add_with_shadow(stage,
                    {.texture = Texture::facet,
                     .at = field.place(paddle, blend),
                     .size = {field.length(state.paddle.width), 0.4F,
                              field.length(breakout::paddle_size.height)},
                     .bevel = 0.06F},
                    stage.palette.snakes[0]);

    for (const core::Body& ball : state.balls) {
        if (state.result == core::Result::lost) break;
        add_with_shadow(stage,
                        {.mesh = Mesh::ball,
                         .at = field.place(ball, blend),
                         .size = vec3{field.length(2 * breakout::ball_radius)},
                         .glow = 0.2F},
                        {scene::white, scene::white});
    }
    for (const auto& pick_up : state.pick_ups) add_pick_up(stage, canvas, pick_up, blend);
    for (const auto& event : state.events) add_event(stage, event);
}

}  // namespace snake3d::view
