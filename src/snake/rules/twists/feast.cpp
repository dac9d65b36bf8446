// Five foods at once.
#include <algorithm>

#include "hooks.hpp"

namespace snake3d::snake {
namespace {

constexpr int foods = 5;
constexpr int pairs = 3;

int servings(const State& state, int usual) {
    return std::max(usual, state.rules.twists.has(Twist::portals) ? pairs : foods);
}

}  // namespace

const Hooks feast_hooks{.servings = servings};

}  // namespace snake3d::snake
