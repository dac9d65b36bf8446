// A game of Breakout in, a frame out.
#pragma once

#include <string_view>

#include "snake3d/breakout/state.hpp"
#include "snake3d/scene/frame/field.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::breakout {

inline constexpr scene::Field ground{field, 40};
inline constexpr std::string_view land = "night";

void draw(const scene::Stage& stage, const ui::Canvas& canvas, const State& state);

}  // namespace snake3d::breakout
