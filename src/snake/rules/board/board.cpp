#include "snake3d/snake/rules/board/board.hpp"

#include <utility>

#include "snake3d/snake/rules/board/cube.hpp"

namespace snake3d::snake {
namespace {

using base::Point;

struct Tile {
    bool is_wall = false;
    const Portal* portal = nullptr;

    bool is_floor() const { return !is_wall && portal == nullptr; }
};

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

    bool is_floor(Point at) const { return tiles_[index(at)].is_floor(); }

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

/// Follows a step over a solid, in the same way.
class WorldWalker {
public:
    explicit WorldWalker(const Board& board)
        : board_(board), solid_(*board.solid()), tiles_(board.cell_count()) {
        for (const Spot wall : board.level().walls) tiles_[board.cell_at(wall)].is_wall = true;
        for (const Portal& portal : board.level().portals) {
            tiles_[board.cell_at(portal.corner)].portal = &portal;
        }
    }

    bool is_floor(Cell cell) const { return tiles_[cell].is_floor(); }

    std::optional<Pose> step(Grip from) const {
        for (std::size_t hops = 0; hops <= 2 * board_.level().portals.size(); ++hops) {
            const Crawl crawled = crawl(solid_, from);
            if (crawled.move == Move::blocked) break;
            const Pose to = board_.pose_of(crawled.arriving);
            const Tile& tile = tiles_[to.cell];
            if (tile.is_wall) break;
            if (tile.portal == nullptr) return to;
            from = through_portal(solid_, crawled.arriving, to_place(tile.portal->exit));
        }
        return std::nullopt;
    }

private:
    const Board& board_;
    const Solid& solid_;
    std::vector<Tile> tiles_;
};

/// Differs for any two places that are less than 2048 apart along each axis.
std::int64_t key_of(Int3 place) {
    return std::int64_t{place.y & 2047} << 22 | (place.z & 2047) << 11 | (place.x & 2047);
}

}  // namespace

Board::Board(Shape shape, Level level) : shape_(shape), level_(std::move(level)) {
    if (shape == Shape::cube) level_.solid = solid_box({width(), width(), width()});
    if (level_.solid) {
        origin_ = level_.solid->low() * 2 + level_.solid->size() - Int3{1, 1, 1};
        number_cells(level_.solid->cells());
        link_world();
    } else {
        origin_ = {width() - 1, -1, height() - 1};
        for (int i = 0; i < width() * height(); ++i)
            places_.push_back({i % width(), 0, i / width()});
        link_flat();
    }
}

void Board::link_flat() {
    links_.assign(places_.size() * all_headings.size(), Pose{no_cell});
    const FlatWalker walker(level_, shape_);
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        if (!walker.is_floor(spot_of(cell))) continue;
        for (const Heading heading : all_headings) {
            if (const auto to = walker.step(spot_of(cell), heading)) {
                links_[pose_index({cell, heading})] = {cell_at({to->x, to->y}), heading};
            }
        }
    }
}

void Board::number_cells(const std::vector<Int3>& places) {
    places_ = places;
    if (shape_ == Shape::cube) {
        // Food is drawn by a cell's number, so stored replays depend on this order.
        for (const Int3 place : places) {
            const auto [x, y, face] = cube_coordinates(place, width());
            places_[(face * width() + y) * width() + x] = place;
        }
    }
    cells_.reserve(places_.size());
    for (Cell cell = 0; cell < cell_count(); ++cell) cells_[key_of(places_[cell])] = cell;
}

void Board::link_world() {
    links_.assign(faces.size() * places_.size() * all_headings.size(), Pose{no_cell});
    const WorldWalker walker(*this);
    for (Cell cell = 0; cell < cell_count(); ++cell) {
        for (int face = 0; face < std::ssize(faces); ++face) {
            if (!walker.is_floor(cell) || !has_ground(cell, face)) continue;
            for (const Heading heading : all_headings) {
                const Pose from{cell, heading, static_cast<std::uint8_t>(face)};
                if (const auto to = walker.step(grip_of(from))) {
                    links_[pose_index(from)] = *to;
                }
            }
        }
    }
}

Bend Board::bend(Pose from) const {
    const Grip grip = grip_of(from);
    const auto to = next(from);
    // Most steps are over level ground, and a long snake is drawn from thousands.
    if (to && to->face == from.face && to->heading == from.heading &&
        place_of(to->cell) == grip.at + grip.forward) {
        return {0, from, Move::straight};
    }
    const Crawl crawled = solid() != nullptr
                              ? crawl(*solid(), grip)
                              : Crawl{0, grip, Move::straight, {grip.at + grip.forward}};
    Bend bend{crawled.pitch_ups, pose_of(crawled.leaving), Move::blocked};
    if (to) {
        bend.move = place_of(to->cell) == crawled.arriving.at ? crawled.move : Move::jump;
    }
    return bend;
}

int Board::span() const {
    if (solid() == nullptr) return width() + height();
    return dot(solid()->size(), {4, 4, 4}) / 3;  // Once round a cube of the mean side.
}

std::optional<Cell> Board::find_cell(Int3 place) const {
    if (solid() != nullptr) {
        const auto found = cells_.find(key_of(place));
        if (found != cells_.end() && places_[found->second] == place) return found->second;
    } else if (place.y == 0 && place.x >= 0 && place.x < width() && place.z >= 0 &&
               place.z < height()) {
        return place.z * width() + place.x;
    }
    return std::nullopt;
}

std::vector<int> coordinates_of(const Board& board, Cell cell) {
    if (board.shape() == Shape::cube) {
        const auto [x, y, face] = cube_coordinates(board.place_of(cell), board.width());
        return {x, y, face};
    }
    const auto [x, y, layer] = board.spot_of(cell);
    return board.solid() != nullptr ? std::vector{x, y, layer} : std::vector{x, y};
}

}  // namespace snake3d::snake
