#include <cmath>

#include "snake_parts.hpp"

namespace snake3d::view {

void draw_map(const Canvas& canvas, scene::Rect area, const snake::Level& level,
              const snake::Position* position) {
    const Palette& palette = canvas.palette();
    const glm::vec2 cells{level.size.width, level.size.height};
    float scale = std::min(area.size.x / cells.x, area.size.y / cells.y);
    if (scale > 3) scale = std::floor(scale);
    const scene::Rect map{glm::round(area.centre() - cells * scale / 2.0F), cells * scale};
    const auto rect_of = [&](core::Point corner, core::Size span) {
        return scene::Rect{map.corner + glm::vec2{corner.x, corner.y} * scale,
                           glm::max(glm::vec2{span.width, span.height} * scale, 1.0F)};
    };
    const auto dot = [&](core::Point at, scene::Colour colour, float radius) {
        const float least = 3 * canvas.unit();
        canvas.panel(rect_of(at, {1, 1}).grown(std::max(0.0F, least - scale / 2)), colour, radius);
    };
    const auto point_of = [&](snake::Cell cell) {
        return core::Point{cell % level.size.width, cell / level.size.width};
    };

    canvas.panel(map.grown(3 * canvas.unit()), mix(palette.panel, palette.ground.accent, 0.2F), 4);
    for (const CellBlock& block : wall_blocks(level)) {
        canvas.panel(rect_of(block.corner, block.span), palette.wall.accent, 0);
    }
    for (const snake::Portal& portal : level.portals) {
        canvas.panel(rect_of(portal.corner, {portal.span, portal.span}),
                     portal_colour(palette, portal), 99);
    }
    if (position == nullptr) {
        const snake::Start& start = level.starts.front();
        canvas.add(scene::Arrowhead{rect_of(start.head, {1, 1}).centre(),
                                    {offset(start.heading).x, offset(start.heading).y},
                                    std::max(scale * 1.3F, 8 * canvas.unit()),
                                    palette.highlight});
        return;
    }

    // Each row's unbroken stretch of one snake is one rectangle.
    for (snake::Cell cell = 0; cell < position->board->cell_count();) {
        const auto owner = position->cells.owner(cell);
        const core::Point corner = point_of(cell);
        int width = 0;
        for (; corner.x + width < level.size.width && position->cells.owner(cell) == owner;
             ++cell) {
            ++width;
        }
        if (!owner) continue;
        const Paint& paint = palette.snakes[*owner];
        canvas.panel(rect_of(corner, {width, 1}), mix(paint.colour, paint.accent, 0.35F), 0);
    }
    if (position->food) dot(point_of(*position->food), palette.food.colour, 0);
    dot(point_of(position->snakes.front().head().cell), palette.ink, 99);
}

}  // namespace snake3d::view
