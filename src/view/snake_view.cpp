#include "snake3d/view/snake_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "easing.hpp"
#include "snake_parts.hpp"

namespace snake3d::view {
namespace {

using glm::vec2;
using glm::vec3;
using scene::Texture;

constexpr std::array patterns{Texture::diamonds, Texture::bands, Texture::spots, Texture::chevrons};

/// A cross on whatever the snake hit.
void mark_crash(const Stage& stage, const snake::Board& board, const snake::Snake& snake,
                float age) {
    const snake::Pose facing{snake.head().cell, turned(snake.head().heading, snake.head().turn)};
    const Footing head = footing_of(board, facing);
    const auto target = board.next(facing);
    const Footing hit = target ? footing_of(board, *target)
                               : Footing{head.at + head.forward() * 0.85F, head.facing};
    const float grown = stage.calm ? 1 : ease_out(age / 0.15F) + 0.01F;
    for (const float slant : {-0.5F, 0.5F}) {
        const auto add_bar = [&](float height, vec3 size, scene::Colour colour) {
            stage.add({.at = hit.at + hit.up() * height,
                       .facing = hit.facing * clockwise(slant),
                       .size = size * grown,
                       .bevel = 0.03F,
                       .glow = 1,
                       .colour = colour});
        };
        add_bar(0.72F, {0.3F, 0.05F, 0.92F}, scene::white);
        add_bar(0.76F, {0.17F, 0.05F, 0.79F}, stage.palette.danger);
    }
    add_burst(stage, head.at + head.forward() / 2.0F, head.facing, age, scene::white, 0.7F);
}

void add_meal(const Stage& stage, const Canvas& canvas, const snake::Board& board,
              const snake::Meal& meal) {
    const Footing footing = footing_of(board, {meal.cell});
    const float age = stage.since(meal.tick);
    const Paint& paint = meal.is_food ? stage.palette.food : stage.palette.bonus;
    add_burst(stage, footing.at, footing.facing, age, paint.colour);
    const auto pixel = visible_pixel(stage, footing, 1.2F + (stage.calm ? 0 : ease_out(age)));
    if (meal.is_food || age > 1 || !pixel) return;
    canvas.text(fmt::format("+{}", meal.points), *pixel, {26, stage.palette.ink, Align::centre});
}

void add_name_tag(const Stage& stage, const Canvas& canvas, const Footing& head,
                  const std::string& name) {
    const auto pixel = visible_pixel(stage, head, 0.3F);
    if (!pixel) return;
    const vec2 size{canvas.width_of(name, 14) + 14 * canvas.unit(), 22 * canvas.unit()};
    // On the side away from the window's edge, where the scores and hints are.
    const float gap = stage.sight.scale_at(head.at) * canvas.size().y * 0.6F + size.y / 2;
    const vec2 at = *pixel + vec2{0, pixel->y < canvas.size().y / 2 ? gap : -gap};
    canvas.panel({at - size / 2.0F, size}, stage.palette.panel, 8);
    canvas.text(name, at, {14, stage.palette.ink, Align::centre});
}

void add_snake(const Stage& stage, const Canvas& canvas, const SnakeScene& scene, int index) {
    const snake::Round& round = scene.round;
    const snake::Position& position = round.position();
    const snake::Snake& snake = position.snakes[index];
    const snake::Moments& moments = round.moments(index);
    const bool retro = scene.setup.mode == snake::Mode::retro;
    Skin skin{stage.palette.snakes[index], patterns[index]};
    if (retro) skin.longest_taper = 0.6F;

    if (moments.meal && !retro) add_meal(stage, canvas, *position.board, *moments.meal);
    if (snake.crash) {
        const float age = moments.crashed_at ? stage.since(*moments.crashed_at) : effect_seconds;
        if (!round.game().over() || snake.crash->step < round.game().steps()) {
            skin.scale = 1 - ease_in_out(age / 0.5F);  // Its cells are free again.
            if (skin.scale < 0.05F) return;
        } else {
            mark_crash(stage, *position.board, snake, age);
            if (!retro) shake(stage, age);
            const int blinks = static_cast<int>(age * core::ticks_per_second) / blink_ticks;
            if (retro && !stage.calm && blinks % 2 == 1) return;
        }
    }

    const SnakePath path(round, index, stage.now, !retro);
    const bool food_ahead = path.next() && path.next()->cell == position.food;
    const bool flicks = !stage.calm && !retro && std::fmod(stage.now + index, 2.8F) < 0.25F;
    const Mood mood = food_ahead || flicks ? Mood::hungry : Mood::calm;
    add_head(stage, path, skin, snake.crash ? Mood::dazed : mood);
    add_body(stage, path, skin);
    if (scene.names_shown && position.snake_count() > 1) {
        add_name_tag(stage, canvas, path.head_in(0), snake_name(scene.setup, index));
    }
}

void add_map(const Stage& stage, const Canvas& canvas, const snake::Position& position) {
    const vec2 cells{position.board->width(), position.board->height()};
    const vec3 far_corner{cells.x / 2, 0, cells.y / 2};
    if (stage.sight.sees(far_corner, 0) && stage.sight.sees(-far_corner, 0)) return;
    const vec2 size = cells * (140 * canvas.unit() / std::max(cells.x, cells.y));
    const vec2 corner{canvas.size().x - size.x - 14 * canvas.unit(), 58 * canvas.unit()};
    draw_map(canvas, {corner, size}, position.board->level(), &position);
}

void add_planned_path(const Stage& stage, const SnakeScene& scene) {
    for (const snake::Cell cell : scene.planned_path) {
        const Footing footing = footing_of(*scene.round.position().board, {cell});
        stage.add({.mesh = scene::Mesh::patch,
                   .at = footing.at + footing.up() * 0.03F,
                   .facing = footing.facing * clockwise(0.5F),
                   .size = {0.2F, 0, 0.2F},
                   .bevel = 0.05F,
                   .colour = faded(scene::white, 0.85F)});
    }
}

}  // namespace

std::string snake_name(const snake::Setup& setup, int snake) {
    if (snake < setup.players) {
        return setup.players == 1 ? "You" : fmt::format("Player {}", snake + 1);
    }
    return setup.rivals == 1 ? "Rival" : fmt::format("Rival {}", snake - setup.players + 1);
}

void draw_snake(const Stage& stage, const Canvas& canvas, const SnakeScene& scene) {
    const snake::Position& position = scene.round.position();
    add_board(stage.fixed(), canvas, *position.board);
    Stage on_board = stage;
    if (scene.setup.mode == snake::Mode::cube) on_board.core_half = scene.setup.size.width / 2.0F;
    for (int i = 0; i < position.snake_count(); ++i) add_snake(on_board, canvas, scene, i);
    add_food(stage, canvas, scene);
    add_planned_path(stage, scene);

    if (needs_following(scene.setup)) add_map(stage, canvas, position);
}

}  // namespace snake3d::view
