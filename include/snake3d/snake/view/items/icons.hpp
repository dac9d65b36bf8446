// Small flat pictures for menus, cards and the HUD.
#pragma once

#include "snake3d/snake/rules/item.hpp"
#include "snake3d/snake/rules/twists/twist.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::snake {

/// The colour that stands for an item, in crumbs, pointers and diagrams.
scene::Colour colour_of(const scene::Palette& palette, const Item& item);

/// A badge that fills the square `area`. It is readable from about 20 pixels across.
void draw_twist_icon(const ui::Canvas& canvas, scene::Rect area, Twist twist);

/// A snake on the screen of a phone, as large as fits.
void draw_lcd_icon(const ui::Canvas& canvas, scene::Rect area);

/// A star with five points, in the square `area`: golden once it is earned, and dim before.
void draw_star(const ui::Canvas& canvas, scene::Rect area, bool earned);

}  // namespace snake3d::snake
