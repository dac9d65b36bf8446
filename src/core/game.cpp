#include "snake3d/core/game.hpp"

#include <array>

namespace snake3d::core {

std::string_view name(GameKind kind) {
    constexpr std::array names{"snake", "breakout", "tank"};
    return names.at(static_cast<int>(kind));
}

std::string_view name(Result result) {
    constexpr std::array names{"wall", "self", "rival", "won", "lost"};
    return names.at(static_cast<int>(result));
}

}  // namespace snake3d::core
