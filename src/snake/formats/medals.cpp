#include "snake3d/snake/formats/medals.hpp"

#include <algorithm>

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {

std::string_view title_of(Medal medal) {
    constexpr std::array titles{"", "Bronze", "Silver", "Gold"};
    return titles.at(static_cast<int>(medal));
}

// A longer snake is harder to steer on any board, so the scores grow with the side of the level's
// room, not with its area.
Medals::Medals(const Level& level) {
    Setup alone = setup_for(level);
    alone.rivals = 0;
    const int room = starting_state(alone).cells.free_count();
    int side = 1;
    while ((side + 1) * (side + 1) <= room) ++side;
    const int gold = std::min(room, 5 * side);
    scores_ = {0, (3 * gold + 9) / 10, (6 * gold + 9) / 10, gold};
}

Medal Medals::earned_by(int score) const {
    return static_cast<Medal>(
        std::count_if(scores_.begin() + 1, scores_.end(), [&](int need) { return score >= need; }));
}

}  // namespace snake3d::snake
