// The scores that earn medals on a level.
#pragma once

#include <array>
#include <cstdint>

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {

enum class Medal : std::uint8_t { none, bronze, silver, gold };

struct MedalWords {
    Message title;
    Message target;  ///< Before the score that earns it.
    Message won;
};
const MedalWords& words_for(Medal medal);

/// Medals are for one snake that plays for points by the plain rules.
inline bool earns_medals(const Setup& setup) {
    return setup.level && !setup.goal && setup.twists.empty() && setup.snake_count() == 1;
}

class Medals {
public:
    /// It builds the board, so keep the result.
    explicit Medals(const Level& level);

    int score_for(Medal medal) const { return scores_.at(static_cast<int>(medal)); }
    Medal earned_by(int score) const;

private:
    std::array<int, 4> scores_{};
};

}  // namespace snake3d::snake
