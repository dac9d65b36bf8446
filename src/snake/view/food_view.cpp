#include <cmath>

#include "snake3d/scene/easing.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using glm::vec3;

/// An arrow at the cube's outline or the window's edge, on the side where the food is.
void point_to(const scene::Stage& stage, const ui::Canvas& canvas, vec3 food, bool on_cube,
              scene::Paint paint) {
    const scene::Camera& camera = stage.frame.camera;
    const vec3 seen = glm::conjugate(camera.facing) * (food - camera.target);
    const vec2 way = glm::normalize(vec2{seen.x, -seen.y - 0.001F});
    const float unit = canvas.unit();
    const vec2 half = canvas.size() / 2.0F;
    const vec2 room = (half - vec2{48, 100} * unit) / glm::max(glm::abs(way), 0.001F);
    float distance = std::min(room.x, room.y);
    if (on_cube) {
        const float pixels_per_cell = stage.projection.scale_at(vec3{0}) * canvas.size().y;
        distance = std::min(distance, (stage.frame.focus_radius - 1) * pixels_per_cell);
    }

    const vec2 at = half + way * distance;
    const scene::Rect spot{at, vec2{0}};
    canvas.add(scene::Arrowhead{at + way * 20.0F * unit, way, 32 * unit, canvas.palette().ink});
    canvas.panel(spot.grown(19 * unit), canvas.palette().ink, 19);
    canvas.panel(spot.grown(16 * unit), canvas.palette().panel, 16);
    canvas.panel(spot.grown(9 * unit), mix(paint.colour, paint.accent, 0.4F), 3);
}

/// New food swells into place after the meal that called for it.
float ripeness(const scene::Stage& stage, const Round& round) {
    float age = 1;
    for (int i = 0; i < round.state().snake_count(); ++i) {
        const auto& meal = round.moments(i).meal;
        if (meal && meal->item.kind == ItemKind::food) age = std::min(age, stage.since(meal->tick));
    }
    return stage.reduced_motion ? 1 : 0.4F + 0.6F * scene::ease_out(age / 0.2F);
}

void add_bonus(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board,
               const Item& bonus) {
    const Transform transform = transform_of(board, {bonus.cell});
    const scene::Paint& paint = stage.palette.bonus;
    stage.add({.mesh = scene::Mesh::ball,
               .at = transform.at + transform.up() * 0.1F,
               .facing = transform.facing,
               .size = vec3{0.74F},
               .glow = 0.2F},
              paint);
    add_shadow(stage, transform.at, transform.facing, vec2{0.55F}, 0.7F);
    const float left = static_cast<float>(bonus.steps_left) / bonus.lifetime;
    add_ring(stage, transform.at, transform.facing, 0.85F + 0.5F * left, 0.14F, paint.accent);

    const auto pixel = visible_pixel(stage, transform, 0.47F);
    if (!pixel) return;
    const float pixels = stage.projection.scale_at(transform.at) * canvas.size().y * 0.55F;
    canvas.text(std::to_string(bonus.worth()), *pixel,
                {pixels / canvas.unit(), scene::white, ui::Align::centre});
}

}  // namespace

void add_food(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene) {
    const State& state = scene.round.state();
    const Board& board = *state.board;
    if (const Item* bonus = state.first(ItemKind::bonus)) add_bonus(stage, canvas, board, *bonus);
    if (!state.food()) return;

    const bool retro = scene.look == Look::retro;
    const bool still = stage.reduced_motion || retro;
    const Transform transform = transform_of(board, {*state.food()});
    const float width = retro ? 0.78F : 0.6F * ripeness(stage, scene.round);
    // It floats high enough to show over a snake or a wall in the cell before it.
    const float lift = 0.24F + (still ? 0 : 0.07F * std::sin(stage.now * 4));
    const glm::quat facing =
        transform.facing * scene::clockwise(retro ? 0 : 0.5F + (still ? 0 : stage.now * 0.6F));
    stage.add({.texture = scene::Texture::facet,
               .at = transform.at + transform.up() * lift,
               .facing = facing,
               .size = vec3{width},
               .bevel = width * 0.15F,
               .glow = 0.5F},
              stage.palette.food);
    add_shadow(stage, transform.at, facing, vec2{width + 0.18F}, lift + 0.2F);

    if (!visible_pixel(stage, transform, lift) && !scene.round.game().over()) {
        point_to(stage, canvas, transform.at, board.shape() == Shape::cube, stage.palette.food);
    }
}

}  // namespace snake3d::snake
