// Small flat pictures for menus, cards and the HUD.
#pragma once

#include "snake3d/snake/rules/twist.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::snake {

/// A badge that fills the square `area`. It is readable from about 20 pixels across.
void draw_twist_icon(const ui::Canvas& canvas, scene::Rect area, Twist twist);

/// A star with five points, in the square `area`: golden once it is earned, and dim before.
void draw_star(const ui::Canvas& canvas, scene::Rect area, bool earned);

}  // namespace snake3d::snake
