// The scores that earn medals on a level.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "snake3d/snake/rules/level.hpp"

namespace snake3d::snake {

enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// Such as "Bronze".
std::string_view title_of(Medal medal);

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
