// A game of Tank in, a frame out.
#pragma once

#include <string_view>

#include "snake3d/scene/frame/field.hpp"
#include "snake3d/tank/state.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::tank {

inline constexpr scene::Field ground{field, 50};
inline constexpr std::string_view land = "desert";

void draw(const scene::Stage& stage, const ui::Canvas& canvas, const State& state);

}  // namespace snake3d::tank
