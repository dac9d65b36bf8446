#include "snake3d/snake/challenges/medals.hpp"

#include <algorithm>

namespace snake3d::snake {

const MedalWords& words_for(Medal medal) {
    static constexpr std::array<MedalWords, 4> words{{
        {},
        {N_("Bronze"), N_("Bronze at"), N_("Bronze medal!")},
        {N_("Silver"), N_("Silver at"), N_("Silver medal!")},
        {N_("Gold"), N_("Gold at"), N_("Gold medal!")},
    }};
    return words.at(static_cast<int>(medal));
}

// A longer snake is harder to steer on any board, so the scores grow with the side of the level's
// room, not with its area.
Medals::Medals(const Level& level) {
    const int room = starting_state(setup_for(level)).cells.free_count();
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
