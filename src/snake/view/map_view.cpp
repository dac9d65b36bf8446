#include <cmath>

#include "guides.hpp"
#include "item_view.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {

void draw_map(const ui::Canvas& canvas, scene::Rect area, const State& state) {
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
    const auto point_of = [&](Cell cell) {
        return base::Point{cell % level.size.width, cell / level.size.width};
    };

    canvas.panel(map.grown(3 * canvas.unit()), mix(palette.panel, palette.ground.accent, 0.2F), 4);
    for (const CellBlock& block : wall_blocks(level)) {
        canvas.panel(rect_of(block.corner, block.span), palette.wall.accent, 0);
    }
    for (const Portal& portal : level.portals) {
        canvas.panel(rect_of(portal.corner, {portal.span, portal.span}),
                     portal_colour(palette, portal), 99);
    }

    // Each row's unbroken stretch of one snake is one rectangle.
    for (Cell cell = 0; cell < state.board->cell_count();) {
        const auto owner = state.cells.owner(cell);
        const base::Point corner = point_of(cell);
        int width = 0;
        for (; corner.x + width < level.size.width && state.cells.owner(cell) == owner; ++cell) {
            ++width;
        }
        if (!owner) continue;
        const scene::Paint& paint = palette.players[*owner];
        canvas.panel(rect_of(corner, {width, 1}), mix(paint.colour, paint.accent, 0.35F), 0);
    }
    for (const Cell wall : state.walls) {
        canvas.panel(rect_of(point_of(wall), {1, 1}), palette.wall.accent, 0);
    }
    for (const Item& item : state.items) {
        dot(point_of(item.cell), colour_of(palette, item), item.kind == ItemKind::food ? 0 : 99);
    }
    dot(point_of(state.snakes.front().head().cell), palette.ink, 99);
}

}  // namespace snake3d::snake
