#include "snake3d/snake/rules/board/level_check.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "snake3d/snake/rules/board/reach.hpp"
#include "snake3d/snake/rules/board/starts.hpp"
#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {
namespace {

/// The cells on which nothing stands yet.
class Floor {
public:
    explicit Floor(const Level& level) : level_(level) {}

    bool has(Spot at) const {
        const auto [width, height] = level_.size;
        const bool is_cell =
            level_.solid ? level_.solid->ground_at(to_place(at)).has_value()
                         : at.x >= 0 && at.x < width && at.y >= 0 && at.y < height && at.layer == 0;
        return is_cell && !taken_.contains({at.layer, at.y, at.x});
    }

    /// False if there was no such cell to take.
    bool take(Spot at) { return has(at) && taken_.insert({at.layer, at.y, at.x}).second; }

    /// Why a thing could not be put there.
    Flaw flaw(Spot at, Message if_it_floats, Message otherwise) const {
        const bool floats = level_.solid && !level_.solid->ground_at(to_place(at));
        return {at, tr(floats ? if_it_floats : otherwise)};
    }

private:
    const Level& level_;
    std::set<std::array<int, 3>> taken_;
};

bool is_well_paired(const Portal& portal, const std::vector<Portal>& portals) {
    const auto sharing = std::ranges::count(portals, portal.label, &Portal::label);
    if (!portal.two_way) return sharing == 1;
    const Portal twin{portal.exit, portal.corner, portal.span, true, portal.label};
    return sharing == 2 && twin != portal && std::ranges::count(portals, twin) == 1;
}

std::optional<Flaw> place_portals(const Level& level, Floor& floor) {
    const std::vector<Portal>& portals = level.portals;
    for (const Portal& portal : portals) {
        if (portal.span < 1 || portal.span > (level.solid ? 1 : 2) ||
            (level.solid && !portal.two_way) || portal.label < 1 ||
            portal.label > max_portal_label || !is_well_paired(portal, portals)) {
            return Flaw{portal.corner,
                        tr("the portal is neither one-way nor one of a matching pair")};
        }
        if (!floor.has(portal.corner) ||
            !std::ranges::all_of(portal.cells(), [&](Spot at) { return floor.take(at); })) {
            return floor.flaw(portal.corner, N_("the portal touches no block"),
                              N_("the portal overlaps something else, or the edge"));
        }
    }
    for (const Portal& portal : portals) {
        if (!portal.two_way && !floor.has(portal.exit)) {
            return Flaw{portal.exit, tr("the portal's exit is not on the floor")};
        }
    }
    return std::nullopt;
}

std::optional<Flaw> place_snakes(const Board& board, Floor& floor) {
    for (const Start& start : board.level().starts) {
        if (board.solid() != nullptr &&
            !board.solid()->has(to_place(start.head) - faces[start.face].normal)) {
            return Flaw{start.head, tr("the start has no block below it; draw it in the layer "
                                       "above one, after a line of --")};
        }
        if (!floor.take(start.head)) {
            return Flaw{start.head, tr("the start has no room for the snake's head")};
        }
        const auto tail = tail_behind(board, board.pose_of(start));
        if (!tail || !floor.take(board.spot_of(tail->cell))) {
            return Flaw{start.head,
                        tr("the start has no room for a snake of two: the cell behind the head "
                           "must be floor that nothing else starts on")};
        }
    }
    return std::nullopt;
}

/// However many of the starts are used, there must be a cell for food.
std::optional<Flaw> find_room(const Board& board) {
    const Level& level = board.level();
    std::vector<Pose> heads;
    std::vector<bool> room;
    for (const Start& start : level.starts) {
        if (std::ssize(heads) == max_snakes) break;
        heads.push_back(board.pose_of(start));
        // On a flat level the gem may lie in a dead end.
        if (board.solid() == nullptr) room = reachable_cells(board, heads);
        if (room.empty()) room = cells_in_play(board, heads);
        if (heads.size() == 1 && level.gem && !room[board.cell_at(*level.gem)]) {
            return Flaw{*level.gem, tr("no snake can get to the gem and out again")};
        }
        for (const Pose head : heads) {
            room[head.cell] = room[tail_behind(board, head).value().cell] = false;
        }
        for (const auto& item : {level.burrow, level.gem}) {
            if (item) room[board.cell_at(*item)] = false;
        }
        if (std::ranges::count(room, true) == 0) {
            return Flaw{start.head, tr("the start leaves no room for food")};
        }
    }
    if (level.burrow && !reachable_cells(board, {heads.front()})[board.cell_at(*level.burrow)]) {
        return Flaw{*level.burrow, tr("no snake can get to the burrow")};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Flaw> find_flaw(const Level& level) {
    if (level.starts.empty()) {
        return Flaw{{},
                    level.solid ? tr("the world has no start for a snake; draw ^ > v or < in the "
                                     "layer above a block")
                                : tr("the level has no start for a snake")};
    }
    if (std::ssize(level.starts) > max_starts) {
        return Flaw{
            level.starts[max_starts].head,
            tr("the level has more starts than the limit of {limit}", {{"limit", max_starts}})};
    }
    Floor floor(level);
    for (const Spot wall : level.walls) {
        if (!floor.take(wall))
            return floor.flaw(wall, N_("the wall touches no block"),
                              N_("the wall overlaps something else, or the edge"));
    }
    if (auto flaw = place_portals(level, floor)) return flaw;
    if (level.burrow && !floor.take(*level.burrow))
        return floor.flaw(*level.burrow, N_("the burrow touches no block"),
                          N_("the burrow overlaps something else, or the edge"));
    if (level.gem && !floor.take(*level.gem))
        return floor.flaw(*level.gem, N_("the gem touches no block"),
                          N_("the gem overlaps something else, or the edge"));

    const Board board(level);
    if (auto flaw = place_snakes(board, floor)) return flaw;
    if (auto flaw = find_room(board)) return flaw;
    const int snakes = 1 + level.rivals.value_or(0);
    if (std::ssize(starting_heads(board, snakes)) < snakes) {
        return Flaw{
            level.starts.back().head,
            tr_n("the header asks for {count} snake, but there are starts for fewer",
                 "the header asks for {count} snakes, but there are starts for fewer", snakes)};
    }
    return std::nullopt;
}

}  // namespace snake3d::snake
