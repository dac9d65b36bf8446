#include <cmath>

#include "items/item_view.hpp"
#include "snake3d/scene/scenery/geometry.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

constexpr int wall_key = max_snakes + 1;

/// For each cell: 0, the number of the snake on it from 1, or `wall_key`.
std::vector<int> keys_of(const State& state) {
    const Board& board = *state.board;
    std::vector<int> keys(board.cell_count());
    for (Cell cell = 0; cell < board.cell_count(); ++cell) {
        keys[cell] = state.cells.owner(cell).value_or(-1) + 1;
    }
    for (const Spot wall : board.level().walls) keys[board.cell_at(wall)] = wall_key;
    for (const Cell wall : state.walls) keys[wall] = wall_key;
    return keys;
}

}  // namespace

void draw_minimap(const ui::Canvas& canvas, scene::Rect area, const State& state) {
    const Level& level = state.board->level();
    const scene::Palette& palette = canvas.palette();
    const glm::vec2 cells{level.size.width, level.size.height};
    float scale = std::min(area.size.x / cells.x, area.size.y / cells.y);
    if (scale > 3) scale = std::floor(scale);
    const scene::Rect map{glm::round(area.centre() - cells * scale / 2.0F), cells * scale};
    const auto rect_of = [&](base::Point corner, base::Size span) {
        return scene::Rect{map.corner + glm::vec2{corner.x, corner.y} * scale,
                           glm::max(glm::vec2{span.width, span.height} * scale, 1.0F)};
    };
    const auto dot = [&](base::Point at, scene::Colour colour, float radius) {
        const float least = 3 * canvas.unit();
        canvas.panel(rect_of(at, {1, 1}).grown(std::max(0.0F, least - scale / 2)), colour, radius);
    };

    canvas.panel(map.grown(3 * canvas.unit()), mix(palette.panel, palette.ground.accent, 0.2F), 4);
    for (const auto& [corner, size, key] :
         scene::merge_cells(keys_of(state), level.size.width, max_side)) {
        const scene::Paint paint = key == wall_key ? scene::Paint{palette.wall.accent, palette.ink}
                                                   : palette.players[key - 1];
        canvas.panel(rect_of({corner.x, corner.y}, {size.x, size.y}),
                     mix(paint.colour, paint.accent, 0.35F), 0);
    }
    for (const Portal& portal : level.portals) {
        canvas.panel(rect_of(portal.corner, {portal.span, portal.span}),
                     portal_colour(palette, portal), 99);
    }
    for (const Item& item : state.items) {
        dot(state.board->spot_of(item.cell), colour_of(palette, item),
            item.kind == ItemKind::food ? 0 : 99);
    }
    dot(state.board->spot_of(state.snakes.front().head().cell), palette.ink, 99);
}

}  // namespace snake3d::snake
