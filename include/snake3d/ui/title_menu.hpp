// The game's name and its picture cards, round a board that is waiting to be played.
#pragma once

#include <span>
#include <vector>

#include "snake3d/ui/menu.hpp"

namespace snake3d::ui {

/// Half of the cards stand down each side. `gone` slides them out, from 0 to 1. Returns their
/// places.
std::vector<scene::Rect> draw_title_menu(const Canvas& canvas, std::span<const MenuItem> cards,
                                         int pointed_at, float gone);

}  // namespace snake3d::ui
