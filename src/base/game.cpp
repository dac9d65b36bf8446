#include "snake3d/base/game.hpp"

#include <array>

namespace snake3d::base {

std::string_view name(GameKind kind) {
    constexpr std::array names{"snake", "breakout", "tank"};
    return names.at(static_cast<int>(kind));
}

std::string_view name(Result result) {
    return result_names.at(static_cast<int>(result));
}

}  // namespace snake3d::base
