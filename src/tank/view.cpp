#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string>

#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/scene/frame/transform.hpp"
#include "snake3d/scene/scenery/island.hpp"
#include "snake3d/tank/view.hpp"

namespace snake3d::tank {
namespace {

using glm::vec3;
using scene::Mesh;
using scene::Texture;

constexpr scene::Paint iron{scene::rgb(0x5A6070), scene::rgb(0xC8CCD8)};

/// Shots and enemies all fly at one low height, so that what looks like a hit is one.
constexpr vec3 flying{0, 0.25F, 0};

glm::quat facing_along(base::Vec way) {
    return scene::looking(std::atan2(static_cast<float>(-way.x), static_cast<float>(-way.y)), 0);
}

scene::Colour colour_of(const scene::Palette& palette, EnemyKind kind) {
    constexpr std::array toy_of{1, 0, 4, 3};
    return is_craft(kind) ? palette.toys[toy_of[static_cast<int>(kind)]] : palette.danger;
}

void add_tank(const scene::Stage& stage, const State& state, float blend) {
    const Tank& tank = state.tank;
    const scene::Paint paint = tank.hits_left > 0 ? stage.palette.players[0] : iron;
    const vec3 at = ground.place(tank.body, blend);
    const float width = ground.length(2 * tank_radius);
    for (const float side : {-1.0F, 1.0F}) {
        add_with_shadow(stage,
                        {.texture = Texture::bands,
                         .at = at + vec3{0, 0, side * 0.45F - 0.1F},
                         .facing = scene::looking(glm::radians(90.0F), 0),
                         .size = {0.36F, 0.3F, width},
                         .bevel = 0.08F},
                        iron);
    }
    stage.add({.texture = Texture::facet,
               .at = at + vec3{0, 0.1F, -0.1F},
               .size = {width * 0.86F, 0.36F, 0.96F},
               .bevel = 0.1F},
              {paint.colour, mix(paint.colour, paint.accent, 0.4F)});

    const float degrees = glm::mix<float>(tank.barrel_before, tank.barrel, blend);
    const glm::quat aim = scene::looking(glm::radians(degrees - 90), 0);
    const auto& shot = state.weapons.last_shot;
    const float kick =
        shot && !stage.reduced_motion ? 1 - scene::ease_out(stage.since(shot->fired_at) / 0.2F) : 0;
    const float length = ground.length(barrel_length) - 0.2F * kick;
    stage.add({.texture = Texture::diamonds,
               .at = at + vec3{0, 0.4F, 0},
               .facing = aim,
               .size = {0.8F, 0.44F, 0.8F},
               .bevel = 0.12F},
              paint);
    stage.add({.texture = Texture::spine,
               .at = at + aim * vec3{0, 0.48F, -length / 2},
               .facing = aim,
               .size = {0.3F, 0.28F, length},
               .bevel = 0.07F,
               .taper = 0.8F},
              iron);
    for (int dot = 1; dot <= 5 && tank.hits_left > 0; ++dot) {
        stage.add({.mesh = Mesh::patch,
                   .at = at + aim * vec3{0, 0.03F, -1.6F - 0.7F * dot},
                   .size = {0.09F, 0, 0.09F},
                   .bevel = 0.04F,
                   .colour = faded(scene::white, 0.8F)});
    }
    if (tank.shield_ticks_left > 0)
        add_ring(stage, at, scene::upright, width * 1.4F, 0.25F, paint.accent);
}

void add_shot(const scene::Stage& stage, const Shot& shot, float blend) {
    const float width = ground.length(2 * traits(shot.kind).radius);
    const bool homing = shot.kind == ShotKind::homing;
    stage.add({.mesh = shot.kind == ShotKind::missile ? Mesh::block : Mesh::box,
               .texture = Texture::facet,
               .at = ground.place(shot.body, blend) + flying,
               .facing = facing_along(shot.body.velocity),
               .size = {width, width, width * 1.5F},
               .bevel = width * 0.2F,
               .taper = 0.5F,
               .glow = 0.6F},
              homing ? stage.palette.bonus : stage.palette.food);
}

/// Each kind has its own outline, so that none is known by its colour alone.
void add_craft(const scene::Stage& stage, const Enemy& enemy, vec3 at, float width) {
    const scene::Colour colour =
        flashed(stage, colour_of(stage.palette, enemy.kind), enemy.hit_at, 0.15F);
    const scene::Paint paint{colour, mix(colour, scene::white, 0.7F)};
    // Places and sizes below are in widths of the craft.
    const auto add = [&](scene::Instance instance, scene::Paint part) {
        instance.at = at + instance.at * width;
        instance.size *= width;
        instance.bevel = 0.06F * width;
        stage.add(instance, part);
    };

    const bool diver = enemy.kind == EnemyKind::diver;
    constexpr std::array skins{Texture::spots, Texture::chevrons, Texture::bands,
                               Texture::diamonds};
    add({.texture = skins[static_cast<int>(enemy.kind)],
         .size = {diver ? 0.9F : 0.72F, 0.4F, diver ? 1.0F : 0.72F},
         .taper = diver ? 0.3F : 1},
        paint);
    add_shadow(stage, at - flying, scene::upright, glm::vec2{width * 0.75F}, 0.9F);
    if (enemy.kind == EnemyKind::drone) {
        const glm::quat spin = scene::looking(stage.reduced_motion ? 0 : stage.now * 9, 0);
        add({.mesh = Mesh::box, .at = {0, 0.42F, 0}, .facing = spin, .size = {1.1F, 0.05F, 0.1F}},
            iron);
    } else if (enemy.kind == EnemyKind::bomber) {
        add({.texture = Texture::facet, .size = {1.1F, 0.18F, 0.4F}}, paint);
    } else if (enemy.kind == EnemyKind::gunner) {
        add({.at = {0, 0.1F, 0.42F}, .size = {0.2F, 0.2F, 0.4F}}, iron);
    }
    if (enemy.about_to_attack()) {
        const float left = static_cast<float>(*enemy.attack_in) / warning_ticks;
        add_ring(stage, at, scene::upright, width * (1.3F + 0.8F * left), 0.2F,
                 stage.palette.danger);
    }
}

void add_enemy(const scene::Stage& stage, const Enemy& enemy, float blend) {
    const vec3 at = ground.place(enemy.body, blend) + flying;
    const float width = ground.length(2 * traits(enemy.kind).radius);
    if (is_craft(enemy.kind)) {
        add_craft(stage, enemy, at, width);
        return;
    }
    const bool bomb = enemy.kind == EnemyKind::bomb;
    add_with_shadow(stage,
                    {.mesh = bomb ? Mesh::ball : Mesh::box,
                     .texture = bomb ? Texture::bands : Texture::plain,
                     .at = at,
                     .facing = facing_along(base::Vec{} - enemy.body.velocity),
                     .size = {width, width, width * (bomb ? 1 : 2)},
                     .taper = bomb ? 1 : 0.2F,
                     .glow = 0.3F},
                    {stage.palette.danger, scene::black});
}

/// With its coordinates beside it. It is faint while the keys do the aiming.
void add_crosshair(const scene::Stage& stage, const ui::Canvas& canvas, base::Point pointer,
                   bool aims) {
    const vec3 at = ground.place(base::from_units(pointer.x, pointer.y));
    const scene::Colour colour = faded(scene::white, aims ? 1 : 0.45F);
    add_ring(stage, at, scene::upright, 0.7F, 0.12F, colour);
    for (int side = 0; side < 4; ++side) {
        stage.add({.mesh = Mesh::patch,
                   .at = at + scene::clockwise(side) * vec3{0, 0.04F, 0.36F},
                   .facing = scene::clockwise(side),
                   .size = {0.08F, 0, 0.3F},
                   .bevel = 0.03F,
                   .colour = colour});
    }
    const bool on_left = pointer.x > field.width * 4 / 5;
    const auto pixel = stage.projection.pixel_of(at + vec3{on_left ? -0.7F : 0.7F, 0, 0});
    if (!pixel) return;
    const std::string text = fmt::format("{}, {}", pointer.x, pointer.y);
    const glm::vec2 size{canvas.width_of(text, 12) + 10 * canvas.unit(), 18 * canvas.unit()};
    const scene::Rect label{*pixel - glm::vec2{on_left ? size.x : 0, size.y / 2}, size};
    canvas.panel(label, faded(stage.palette.panel, 0.7F), 6);
    canvas.text(text, label.centre(), {12, stage.palette.ink, ui::Align::centre});
}

}  // namespace

void draw(const scene::Stage& stage, const ui::Canvas& canvas, const State& state) {
    const float blend = scene::blend_after(stage, state.tick);
    add_island(stage, {ground.cells(), scene::Edge::rim});
    add_tank(stage, state, blend);
    for (const Shot& shot : state.shots) add_shot(stage, shot, blend);
    for (const Enemy& enemy : state.enemies) add_enemy(stage, enemy, blend);

    for (const Event& event : state.events) {
        const bool on_tank = event.kind == Event::Kind::tank_hit;
        const float age = stage.since(event.tick);
        const float scale = on_tank ? 1.5F : 0.3F + ground.length(traits(event.enemy).radius);
        add_burst(stage, ground.place(event.at), age, colour_of(stage.palette, event.enemy), scale);
        if (on_tank) shake(stage, age);
    }
    if (state.pointer) add_crosshair(stage, canvas, *state.pointer, state.tank.follows_pointer);
}

}  // namespace snake3d::tank
