#include "screen/judgement.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "snake3d/snake/view/board/board_space.hpp"
#include "snake3d/snake/view/camera/pointers.hpp"

namespace snake3d::test {
namespace {

using namespace snake;

/// The body shows through the solid this near the head, in cells.
constexpr float silhouette_reach = 3;

constexpr int most_room_sought = 40;

/// The gem only if it `wants_gem`, and then before the burrow, which would end the round.
/// With a goal, only what leads there.
bool seeks(const State& seen, const Item& item, bool wants_gem) {
    if (!item.is_wanted()) return false;
    if (item.kind == ItemKind::gem) return wants_gem;
    if (item.kind == ItemKind::burrow) return !wants_gem && seen.has_eaten_goal(0);
    return !seen.rules.goal || (item.kind != ItemKind::bonus && !seen.has_eaten_goal(0));
}

class Knowledge {
public:
    Knowledge(const State& seen, const Sight& sight, const Reckoning& head, bool wants_gem)
        : seen_(seen),
          sight_(sight),
          head_(head),
          wants_gem_(wants_gem),
          shown_(seen.board->cell_count()) {}

    bool shows(Cell cell) {
        if (!shown_[cell]) shown_[cell] = sight_.shows(cell);
        return *shown_[cell];
    }

    bool is_blocked(Cell cell) {
        if (cell == head_.pose.cell || std::ranges::count(head_.trail, cell) > 0) return true;
        const Board& board = *seen_.board;
        const auto owner = seen_.cells.owner(cell);
        if (owner == 0 &&
            glm::distance(centre_of(board, cell), centre_of(board, seen_.snakes[0].head().cell)) <=
                silhouette_reach) {
            return true;
        }
        const Item* item = seen_.item_at(cell);
        const bool harmful =
            item != nullptr &&
            (item->kind == ItemKind::burrow ? wants_gem_ && !item->locked : !item->is_wanted());
        return (owner || harmful || std::ranges::count(seen_.walls, cell) > 0) && shows(cell);
    }

    /// Whether a rival's head could get there as soon as its own.
    bool is_contested(Cell cell) {
        const auto threatens = [&](const Snake& rival) {
            const Board& board = *seen_.board;
            Pose pose = rival.head().entering();
            for (std::size_t i = 0; !rival.crash && i <= head_.trail.size() + 1; ++i) {
                const auto next = board.next(pose);
                pose = next.value_or(pose);
                if (glm::distance(centre_of(board, pose.cell), centre_of(board, cell)) < 1.1F)
                    return shows(rival.head().cell);
            }
            return false;
        };
        return std::any_of(seen_.snakes.begin() + 1, seen_.snakes.end(), threatens);
    }

    struct Prospect {
        int room = 0;
        std::optional<int> steps_to_item;
    };

    /// What lies past a pose. It plans only over cells in sight, and hopes for room beyond them.
    Prospect explore(Pose first) {
        Prospect prospect;
        std::vector<std::pair<Pose, int>> queue{{first, 0}};
        std::vector<bool> reached(shown_.size());
        reached[first.cell] = true;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const auto [pose, steps] = queue[i];
            prospect.room += shows(pose.cell) ? 1 : 4;
            if (!shows(pose.cell)) continue;
            const Item* item = seen_.item_at(pose.cell);
            if (!prospect.steps_to_item && item != nullptr && seeks(seen_, *item, wants_gem_))
                prospect.steps_to_item = steps;
            if (prospect.steps_to_item && prospect.room >= most_room_sought) break;
            for (const Turn turn : all_turns) {
                const auto next = seen_.board->next(turned(pose, turn));
                if (!next || reached[next->cell] || is_blocked(next->cell)) continue;
                reached[next->cell] = true;
                queue.emplace_back(*next, steps + 1);
            }
        }
        return prospect;
    }

private:
    const State& seen_;
    const Sight& sight_;
    const Reckoning& head_;
    bool wants_gem_;
    std::vector<std::optional<bool>> shown_;
};

/// The way on screen to what it wants, by a pointer or else as the crow flies.
glm::vec2 way_to_go(const State& seen, const Sight& sight, bool wants_gem) {
    for (const Pointer& pointer : find_pointers(seen, sight)) {
        if (seeks(seen, pointer.item, wants_gem)) return glm::normalize(pointer.way + 1e-3F);
    }
    const glm::vec3 head = centre_of(*seen.board, seen.snakes.front().head().cell);
    for (const Item& item : seen.items) {
        if (!seeks(seen, item, wants_gem) || !sight.shows(item.cell)) continue;
        return sight.direction(head, centre_of(*seen.board, item.cell) - head);
    }
    return {0, 0};
}

}  // namespace

Turn choose_turn(const State& seen, const Sight& sight, const Reckoning& head, bool fetches_gem) {
    const bool wants_gem = fetches_gem && seen.first(ItemKind::gem) != nullptr;
    Knowledge knowledge(seen, sight, head, wants_gem);
    const glm::vec2 way = way_to_go(seen, sight, wants_gem);
    const int room_needed = std::min(seen.snakes.front().length() + 4, most_room_sought);
    const auto merit = [&](Turn turn) {
        const auto next = seen.board->next(turned(head.pose, turn));
        if (!next) return -2e9F;
        if (knowledge.is_blocked(next->cell)) return -1e9F;
        const auto [room, steps_to_item] = knowledge.explore(*next);
        const base::Point arrow = offset(turned(head.bearing, turn));
        const float appeal =
            steps_to_item ? 1000.0F - *steps_to_item : glm::dot(way, glm::vec2{arrow.x, arrow.y});
        // It trusts a portal whose far end is out of sight.
        const bool trusted = seen.board->bend(turned(head.pose, turn)).move == Move::jump &&
                             !knowledge.shows(next->cell);
        const float caution = (trusted ? 0 : 1e4F * std::max(0, room_needed - room)) +
                              (knowledge.is_contested(next->cell) ? 5e3F : 0);
        // People keep straight on until a turn is clearly better.
        return appeal - caution + (turn == Turn::none ? 0.5F : 0);
    };
    std::array<float, all_turns.size()> merits{};
    std::ranges::transform(all_turns, merits.begin(), merit);
    return all_turns[std::ranges::max_element(merits) - merits.begin()];
}

glm::vec3 step_from(const Board& board, Pose leaving) {
    const auto next = board.next(leaving);
    return next && board.bend(leaving).move != Move::jump
               ? centre_of(board, next->cell) - centre_of(board, leaving.cell)
               : transform_of(board, leaving).forward();
}

}  // namespace snake3d::test
