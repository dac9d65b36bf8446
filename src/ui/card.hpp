// The card at the end of a round.
#pragma once

#include "snake3d/ui/hud.hpp"

namespace snake3d::ui {

/// No lower than `bottom`, and no higher than `top` if there is room. Notes in `layout` the hints
/// that can be clicked.
void draw_card(const Canvas& canvas, const Card& card, float top, float bottom, HudLayout& layout);

}  // namespace snake3d::ui
