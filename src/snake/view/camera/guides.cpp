// What helps a player to see past the edge of the picture, and past the solid.
#include <algorithm>
#include <vector>

#include "items/item_view.hpp"
#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/snake/view/camera/pointers.hpp"
#include "snake_parts.hpp"
#include "world_camera.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using glm::vec3;

/// A badge with an item's sign on it, and a tip that points `way`. Signs differ in shape as well as
/// colour. `radius` is in pixels.
void add_badge(const ui::Canvas& canvas, vec2 at, vec2 way, float radius, const Item& item) {
    const scene::Palette& palette = canvas.palette();
    const auto square = [&](float half, float rounding, scene::Colour colour) {
        canvas.add(
            scene::Panel{scene::Rect{at, vec2{0}}.grown(half * radius), colour, rounding * radius});
    };
    const auto triangle = [&](vec2 centre, vec2 tip, float size, scene::Colour colour) {
        canvas.add(scene::Arrowhead{at + centre * radius, tip, size * radius, colour});
    };
    triangle(way * 1.35F, way, 2.4F, palette.panel);
    triangle(way * 1.3F, way, 1.85F, palette.ink);
    square(1, 1, palette.ink);
    square(0.85F, 1, palette.panel);

    const scene::Colour colour = colour_of(palette, item);
    switch (item.kind) {
        case ItemKind::food: square(0.5F, 0.18F, colour); break;
        case ItemKind::gem:
            triangle({0, -0.34F}, {0, -1}, 0.95F, colour);
            triangle({0, 0.34F}, {0, 1}, 0.95F, colour);
            break;
        case ItemKind::key: triangle({0, 0.08F}, {0, 1}, 1.2F, colour); break;
        case ItemKind::burrow:
            square(0.62F, 1, colour);
            square(0.38F, 1, scene::black);
            break;
        default: square(0.58F, 1, colour);
    }
}

/// On a solid, pointers circle the head, where the player's eyes are.
void point_along_surface(const scene::Stage& stage, const ui::Canvas& canvas, vec3 head,
                         const std::vector<Pointer>& pointers, const State& state) {
    const Sight sight(*state.board, stage.frame);
    const auto pixel = stage.projection.pixel_of(head);
    if (!pixel || !sight.shows(head)) return;
    const float unit = canvas.unit();
    float distance = std::max(2.6F * stage.projection.scale_at(head) * canvas.size().y, 56 * unit);
    for (const Pointer& pointer : pointers) {
        const vec2 way =
            sight.direction(head, arrow_frame(state) * vec3{pointer.way.x, 0, pointer.way.y});
        add_badge(canvas, *pixel + way * distance, way, 11 * unit, pointer.item);
        distance += 38 * unit;
    }
}

/// On a flat board they stand near the window's edge, on the side where the item is.
void point_off_screen(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board,
                      const std::vector<Pointer>& pointers) {
    const scene::Camera& camera = stage.frame.camera;
    const vec2 half = canvas.size() / 2.0F;
    for (const Pointer& pointer : pointers) {
        const vec3 seen =
            glm::conjugate(camera.facing) * (centre_of(board, pointer.item.cell) - camera.target);
        const vec2 way = glm::normalize(vec2{seen.x, -seen.y - 0.001F});
        const vec2 room = (half - vec2{48, 100} * canvas.unit()) / glm::max(glm::abs(way), 0.001F);
        add_badge(canvas, half + way * std::min(room.x, room.y), way, 17 * canvas.unit(),
                  pointer.item);
    }
}

/// In the view of all of a large world the snake is a speck.
void mark_small_head(const scene::Stage& stage, const ui::Canvas& canvas, vec3 head) {
    const auto pixel = stage.projection.pixel_of(head);
    const float unit = canvas.unit();
    if (!pixel || stage.pixels_at(head) > 12 * unit) return;
    const vec2 at = *pixel - vec2{0, 22 * unit};
    canvas.add(scene::Arrowhead{at + vec2{0, unit}, {0, 1}, 30 * unit, canvas.palette().panel});
    canvas.add(scene::Arrowhead{at, {0, 1}, 22 * unit, canvas.palette().ink});
}

void add_minimap(const scene::Stage& stage, const ui::Canvas& canvas, const State& state) {
    const vec2 cells{state.board->width(), state.board->height()};
    const vec3 far_corner{cells.x / 2, 0, cells.y / 2};
    if (stage.projection.sees(far_corner, 0) && stage.projection.sees(-far_corner, 0)) return;
    const vec2 size = cells * (140 * canvas.unit() / std::max(cells.x, cells.y));
    const vec2 corner{canvas.size().x - size.x - 14 * canvas.unit(), 58 * canvas.unit()};
    draw_minimap(canvas, {corner, size}, state);
}

}  // namespace

void add_guides(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene) {
    const State& state = scene.round.state();
    const Board& board = *state.board;
    const vec3 head = head_middle(scene.round, stage.now);
    // Before the start, a world is shown whole if the head can be seen.
    if (!scene.waiting || !Sight(board, stage.frame).shows(head)) {
        stage.frame.cutaway = cutaway_for(board, stage.eye, head);
    }
    if (stands_still(scene)) {
        // A player who orbits to the far side has come to see that side.
        const vec3 to_eye = glm::normalize(stage.eye - head);
        const float elevation = glm::dot(to_eye, arrow_frame(state) * vec3{0, 1, 0});
        stage.frame.cutaway.radius *= scene::ease_in_out(1 + 4 * elevation);
    }
    if (needs_following(scene)) add_minimap(stage, canvas, state);
    if (scene.round.game().over()) return;

    const std::vector<Pointer> pointers = find_pointers(state, Sight(board, stage.frame));
    if (board.solid() != nullptr) {
        mark_small_head(stage, canvas, head);
        point_along_surface(stage, canvas, head, pointers, state);
    } else {
        point_off_screen(stage, canvas, board, pointers);
    }
}

}  // namespace snake3d::snake
