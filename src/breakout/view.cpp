#include <array>

#include "snake3d/base/translation.hpp"
#include "snake3d/breakout/view.hpp"
#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/scene/scenery/island.hpp"

namespace snake3d::breakout {
namespace {

using glm::vec3;
using scene::Texture;

scene::Colour colour_of(const scene::Palette& palette, const Brick& brick) {
    return palette.toys[brick.row % palette.toys.size()];
}

/// A brick is a stack with one layer for each hit that it can still take.
void add_brick(const scene::Stage& stage, const Brick& brick, float risen) {
    const vec3 corner = ground.place(brick.box.min);
    const vec3 span = ground.place(brick.box.max) - corner;
    const scene::Colour colour =
        flashed(stage, colour_of(stage.palette, brick), brick.hit_at, 0.2F);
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

void add_pick_up(const scene::Stage& stage, const ui::Canvas& canvas, const PickUp& pick_up,
                 float blend) {
    constexpr std::array<Message, power_count> names{N_("Wide"), N_("Slow"), N_("Balls")};
    const vec3 at = ground.place(pick_up.body, blend) + vec3{0, 0.1F, 0};
    const float width = ground.length(2 * pick_up_radius);
    add_with_shadow(stage,
                    {.texture = Texture::facet,
                     .at = at,
                     .facing = scene::looking(stage.reduced_motion ? 0 : 3 * stage.now, 0),
                     .size = vec3{width * 0.9F},
                     .bevel = 0.07F,
                     .glow = 0.3F},
                    stage.palette.food);
    const auto pixel = stage.projection.pixel_of(at + vec3{0, width, -width});
    if (!pixel) return;
    const glm::vec2 size = glm::vec2{48, 20} * canvas.unit();
    canvas.panel({*pixel - size / 2.0F, size}, stage.palette.panel, 8);
    canvas.text(tr(names[static_cast<int>(pick_up.power)]), *pixel,
                {13, stage.palette.ink, ui::Align::centre});
}

void add_event(const scene::Stage& stage, const Event& event) {
    using Kind = Event::Kind;
    const vec3 at = ground.place(event.at);
    const float age = stage.since(event.tick);
    switch (event.kind) {
        case Kind::brick_broken:
            add_burst(stage, at, age, colour_of(stage.palette, event.brick), 0.8F);
            break;
        case Kind::pick_up_caught:
            add_burst(stage, at, age, stage.palette.food.colour, 0.7F);
            break;
        case Kind::ball_lost:
            add_burst(stage, at, age, stage.palette.danger);
            shake(stage, age);
            break;
        case Kind::paddle_hit: add_burst(stage, at, age, scene::white, 0.35F); break;
    }
}

}  // namespace

void draw(const scene::Stage& stage, const ui::Canvas& canvas, const State& state) {
    const float blend = scene::blend_after(stage, state.tick);
    add_island(stage, {ground.cells(), scene::Edge::gutter});

    const bool rises = state.wall > 0 && !stage.reduced_motion;
    const float risen =
        rises ? 0.1F + 0.9F * scene::ease_out(stage.since(state.wall_began_at) / 0.5F) : 1;
    for (const Brick& brick : state.bricks) add_brick(stage, brick, risen);

    const base::Fixed y = (ground.size.height - paddle_size.height / 2) * base::unit;
    const base::Body paddle{.at = {state.paddle.x, y}, .before = {state.paddle.x_before, y}};
    add_with_shadow(
        stage,
        {.texture = Texture::facet,
         .at = ground.place(paddle, blend),
         .size = {ground.length(state.paddle.width), 0.4F, ground.length(paddle_size.height)},
         .bevel = 0.06F},
        stage.palette.players[0]);

    for (const base::Body& ball : state.balls) {
        if (state.result == base::Result::lost) break;
        add_with_shadow(stage,
                        {.mesh = scene::Mesh::ball,
                         .at = ground.place(ball, blend),
                         .size = vec3{ground.length(2 * ball_radius)},
                         .glow = 0.2F},
                        {scene::white, scene::white});
    }
    for (const auto& pick_up : state.pick_ups) add_pick_up(stage, canvas, pick_up, blend);
    for (const auto& event : state.events) add_event(stage, event);
}

}  // namespace snake3d::breakout
