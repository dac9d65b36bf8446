#include "snake3d/snake/view/snake_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "snake3d/scene/easing.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using glm::vec3;
using scene::Texture;

constexpr std::array patterns{Texture::diamonds, Texture::bands, Texture::spots, Texture::chevrons};

/// A cross on whatever the snake hit.
void mark_crash(const scene::Stage& stage, const Board& board, const Snake& snake, float age) {
    const Pose facing{snake.head().cell, turned(snake.head().heading, snake.head().turn)};
    const Transform head = transform_of(board, facing);
    const auto target = board.next(facing);
    const Transform hit = target ? transform_of(board, *target)
                                 : Transform{head.at + head.forward() * 0.85F, head.facing};
    const float grown = stage.reduced_motion ? 1 : scene::ease_out(age / 0.15F) + 0.01F;
    for (const float slant : {-0.5F, 0.5F}) {
        const auto add_bar = [&](float height, vec3 size, scene::Colour colour) {
            stage.add({.at = hit.at + hit.up() * height,
                       .facing = hit.facing * scene::clockwise(slant),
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

void add_meal(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board,
              const Meal& meal) {
    const Transform transform = transform_of(board, {meal.item.cell});
    const float age = stage.since(meal.tick);
    const bool is_food = meal.item.kind == ItemKind::food;
    const scene::Paint& paint = is_food ? stage.palette.food : stage.palette.bonus;
    add_burst(stage, transform.at, transform.facing, age, paint.colour);
    const auto pixel =
        visible_pixel(stage, transform, 1.2F + (stage.reduced_motion ? 0 : scene::ease_out(age)));
    if (is_food || age > 1 || !pixel) return;
    canvas.text(fmt::format("+{}", meal.item.worth()), *pixel,
                {26, stage.palette.ink, ui::Align::centre});
}

void add_name_tag(const scene::Stage& stage, const ui::Canvas& canvas, const Transform& head,
                  const std::string& name) {
    const auto pixel = visible_pixel(stage, head, 0.3F);
    if (!pixel) return;
    const vec2 size{canvas.width_of(name, 14) + 14 * canvas.unit(), 22 * canvas.unit()};
    // On the side away from the window's edge, where the scores and hints are.
    const float gap = stage.projection.scale_at(head.at) * canvas.size().y * 0.6F + size.y / 2;
    const vec2 at = *pixel + vec2{0, pixel->y < canvas.size().y / 2 ? gap : -gap};
    canvas.panel({at - size / 2.0F, size}, stage.palette.panel, 8);
    canvas.text(name, at, {14, stage.palette.ink, ui::Align::centre});
}

void add_snake(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene,
               int index) {
    const Round& round = scene.round;
    const State& state = round.state();
    const Snake& snake = state.snakes[index];
    const Moments& moments = round.moments(index);
    const bool retro = scene.look == Look::retro;
    Skin skin{stage.palette.players[index], patterns[index]};
    if (retro) skin.longest_taper = 0.6F;

    if (moments.meal && !retro) add_meal(stage, canvas, *state.board, *moments.meal);
    if (snake.crash) {
        const float age =
            moments.crashed_at ? stage.since(*moments.crashed_at) : scene::effect_seconds;
        if (!round.game().over() || snake.crash->step < round.game().steps()) {
            skin.scale = 1 - scene::ease_in_out(age / 0.5F);  // Its cells are free again.
            if (skin.scale < 0.05F) return;
        } else {
            mark_crash(stage, *state.board, snake, age);
            if (!retro) shake(stage, age);
            const int blinks = static_cast<int>(age * base::ticks_per_second) / blink_ticks;
            if (retro && !stage.reduced_motion && blinks % 2 == 1) return;
        }
    }

    const SnakePath path(round, index, stage.now, !retro);
    const bool food_ahead = path.next() && path.next()->cell == state.food();
    const bool flicks =
        !stage.reduced_motion && !retro && std::fmod(stage.now + index, 2.8F) < 0.25F;
    const Mood mood = food_ahead || flicks ? Mood::hungry : Mood::calm;
    add_head(stage, path, skin, snake.crash ? Mood::dazed : mood);
    add_body(stage, path, skin);
    if (scene.names_shown && state.snake_count() > 1) {
        add_name_tag(stage, canvas, path.head_in(0), snake_name(round.game(), index));
    }
}

void add_map(const scene::Stage& stage, const ui::Canvas& canvas, const State& state) {
    const vec2 cells{state.board->width(), state.board->height()};
    const vec3 far_corner{cells.x / 2, 0, cells.y / 2};
    if (stage.projection.sees(far_corner, 0) && stage.projection.sees(-far_corner, 0)) return;
    const vec2 size = cells * (140 * canvas.unit() / std::max(cells.x, cells.y));
    const vec2 corner{canvas.size().x - size.x - 14 * canvas.unit(), 58 * canvas.unit()};
    draw_map(canvas, {corner, size}, state.board->level(), &state);
}

void add_planned_path(const scene::Stage& stage, const SnakeScene& scene) {
    for (const Cell cell : scene.planned_path) {
        const Transform transform = transform_of(*scene.round.state().board, {cell});
        stage.add({.mesh = scene::Mesh::patch,
                   .at = transform.at + transform.up() * 0.03F,
                   .facing = transform.facing * scene::clockwise(0.5F),
                   .size = {0.2F, 0, 0.2F},
                   .bevel = 0.05F,
                   .colour = faded(scene::white, 0.85F)});
    }
}

}  // namespace

std::string snake_name(const Game& game, int snake) {
    const int people = game.rules().people;
    if (snake < people) return people == 1 ? "You" : fmt::format("Player {}", snake + 1);
    const bool only_rival = game.state().snake_count() == people + 1;
    return only_rival ? "Rival" : fmt::format("Rival {}", snake - people + 1);
}

void draw_snake(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene) {
    const State& state = scene.round.state();
    add_board(stage.fixed(), canvas, *state.board);
    scene::Stage on_board = stage;
    if (state.board->shape() == Shape::cube) on_board.core_half = state.board->width() / 2.0F;
    for (int i = 0; i < state.snake_count(); ++i) add_snake(on_board, canvas, scene, i);
    add_food(stage, canvas, scene);
    add_planned_path(stage, scene);

    if (needs_following(scene)) add_map(stage, canvas, state);
}

}  // namespace snake3d::snake
