// Which way to go for the things that a player wants and cannot see.
#pragma once

#include <vector>

#include "snake3d/snake/rules/state.hpp"
#include "snake3d/snake/view/camera/sight.hpp"

namespace snake3d::snake {

struct Pointer {
    Item item;
    /// Along the surface from the first snake's head, as if it were unfolded flat: how much the
    /// route calls for the right arrow, and for the down arrow.
    glm::vec2 way{0};
};

/// For each kind of wanted item of which none is in sight, a pointer to the nearest. On a solid,
/// a lone item in sight has one too if the way to it is roundabout. The search is of bounded size.
std::vector<Pointer> find_pointers(const State& state, const Sight& sight);

}  // namespace snake3d::snake
