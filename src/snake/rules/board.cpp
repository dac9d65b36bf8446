#include "snake3d/snake/rules/board.hpp"

#include <utility>

#include "snake3d/snake/rules/cube.hpp"

namespace snake3d::snake {
namespace {

using base::Point;

/// Follows a step across a flat level, through as many portals as lie in its way.
class FlatWalker {
public:
    FlatWalker(const Level& level, Shape shape)
        : level_(level), shape_(shape), tiles_(level.size.width * level.size.height) {
        for (const Point wall : level.walls) tiles_[index(wall)].is_wall = true;
        for (const Portal& portal : level.portals) {
            for (const Point at : portal.cells()) tiles_[index(at)].portal = &portal;
        }
    }

    bool is_floor(Point at) const {
        return !tiles_[index(at)].is_wall && tiles_[index(at)].portal == nullptr;
    }

    std::optional<Point> step(Point from, Heading heading) const {
        std::optional<Point> to = neighbour(from, heading);
        // Portals that feed each other for ever count as a wall.
        for (std::size_t hops = 0; to && hops <= 2 * level_.portals.size(); ++hops) {
            const Tile& tile = tiles_[index(*to)];
            if (tile.is_wall) break;
            if (tile.portal == nullptr) return to;
            to = through(*tile.portal, *to, heading);
        }
        return std::nullopt;
    }

private:
    struct Tile {
        bool is_wall = false;
        const Portal* portal = nullptr;
    };

    int index(Point at) const { return at.y * level_.size.width + at.x; }

    std::optional<Point> neighbour(Point from, Heading heading) const {
        const auto [width, height] = level_.size;
        const Point to{from.x + offset(heading).x, from.y + offset(heading).y};
        const Point wrapped{(to.x + width) % width, (to.y + height) % height};
        if (wrapped != to && shape_ == Shape::walled) return std::nullopt;
        return wrapped;
    }

    std::optional<Point> through(const Portal& portal, Point entered, Heading heading) const {
        if (!portal.two_way) return portal.exit;
        const auto far_side = [&](int travel, int lane) {
            if (travel == 0) return lane;
            return travel > 0 ? portal.span - 1 : 0;
        };
        return neighbour({portal.exit.x + far_side(offset(heading).x, entered.x - portal.corner.x),
                          portal.exit.y + far_side(offset(heading).y, entered.y - portal.corner.y)},
                         heading);
    }

    const Level& level_;
    Shape shape_;
    std::vector<Tile> tiles_;
};

}  // namespace

Board::Board(Shape shape, Level level) : shape_(shape), level_(std::move(level)) {
    const int face_count = shape == Shape::cube ? static_cast<int>(faces.size()) : 1;
    links_.assign(face_count * width() * height() * all_headings.size(), Pose{no_cell});
    if (shape == Shape::cube) {
        link_cube();
    } else {
        link_flat();
    }
}

void Board::link_flat() {
    const FlatWalker walker(level_, shape_);
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        const Point from{spot_of(cell).x, spot_of(cell).y};
        if (!walker.is_floor(from)) continue;
        for (const Heading heading : all_headings) {
            if (const auto to = walker.step(from, heading)) {
                links_[link_index({cell, heading})] = {cell_at({to->x, to->y}), heading};
            }
        }
    }
}

void Board::link_cube() {
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        for (const Heading heading : all_headings) {
            const CubeStep to = step_on_cube(spot_of(cell), heading, width());
            links_[link_index({cell, heading})] = {cell_at(to.spot), to.heading};
        }
    }
}

std::vector<bool> Board::reachable_from(std::vector<Cell> origins) const {
    std::vector<bool> reached(cell_count());
    std::vector<Cell> pending = std::move(origins);
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        if (reached[cell]) continue;
        reached[cell] = true;
        for (const Heading heading : all_headings) {
            if (const auto to = next({cell, heading})) pending.push_back(to->cell);
        }
    }
    return reached;
}

}  // namespace snake3d::snake
