#include "snake3d/snake/rules/level_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {
namespace {

using base::Point;

/// The floor cells on which nothing stands yet.
class Floor {
public:
    explicit Floor(base::Size size) : size_(size), taken_(size.width * size.height) {}

    bool has(Point at) const {
        return at.x >= 0 && at.x < size_.width && at.y >= 0 && at.y < size_.height &&
               !taken_[index(at)];
    }

    /// False if there was no such cell to take.
    bool take(Point at) {
        if (!has(at)) return false;
        taken_[index(at)] = true;
        return true;
    }

private:
    int index(Point at) const { return at.y * size_.width + at.x; }

    base::Size size_;
    std::vector<bool> taken_;
};

bool is_well_paired(const Portal& portal, const std::vector<Portal>& portals) {
    const auto sharing = std::ranges::count(portals, portal.label, &Portal::label);
    if (!portal.two_way) return sharing == 1;
    const Portal twin{portal.exit, portal.corner, portal.span, true, portal.label};
    return sharing == 2 && twin != portal && std::ranges::count(portals, twin) == 1;
}

std::optional<Flaw> place_portals(const std::vector<Portal>& portals, Floor& floor) {
    for (const Portal& portal : portals) {
        if (portal.span < 1 || portal.span > 2 || portal.label < 1 ||
            portal.label > max_portal_label || !is_well_paired(portal, portals)) {
            return Flaw{portal.corner, "the portal is neither one-way nor one of a matching pair"};
        }
        if (!floor.has(portal.corner) ||
            !std::ranges::all_of(portal.cells(), [&](Point at) { return floor.take(at); })) {
            return Flaw{portal.corner, "the portal overlaps a wall, another portal or the edge"};
        }
    }
    for (const Portal& portal : portals) {
        if (!portal.two_way && !floor.has(portal.exit)) {
            return Flaw{portal.exit, "the portal's exit is not on the floor"};
        }
    }
    return std::nullopt;
}

std::optional<Flaw> place_snakes(const Level& level, Floor& floor) {
    const Preset& maze = preset(Mode::maze);
    const auto board = std::make_shared<const Board>(maze.shape, level);
    const auto take = [&](Cell cell) {
        return floor.take({board->spot_of(cell).x, board->spot_of(cell).y});
    };
    std::vector<Snake> snakes;
    for (const auto& [at, heading, face] : level.starts) {
        if (!floor.take(at)) return Flaw{at, "the start has no room for the snake's head"};
        const Pose head{board->cell_at({at.x, at.y}), heading};
        const auto behind = board->next({head.cell, opposite(heading)});
        if (!behind || board->next({behind->cell, heading}) != head || !take(behind->cell)) {
            return Flaw{at,
                        "the start has no room for a snake of two: the cell behind the head "
                        "must be floor that no other snake starts on"};
        }
        if (std::ssize(snakes) == max_snakes) continue;
        snakes.push_back(straight_snake(*board, head, maze.rules.start_length));
        if (State(board, snakes).cells.free_count() == 0) {
            return Flaw{at, "the start leaves no room for food"};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Flaw> find_flaw(const Level& level) {
    if (level.starts.empty()) return Flaw{{}, "the level has no start for a snake"};
    if (std::ssize(level.starts) > max_starts) {
        return Flaw{level.starts[max_starts].head,
                    fmt::format("the level has more starts than the limit of {}", max_starts)};
    }
    if (level.solid) return std::nullopt;
    Floor floor(level.size);
    for (const Point wall : level.walls) {
        if (!floor.take(wall)) return Flaw{wall, "the wall is off the board or listed twice"};
    }
    if (auto flaw = place_portals(level.portals, floor)) return flaw;
    return place_snakes(level, floor);
}

}  // namespace snake3d::snake
