// How a page of a menu looks. What its items do is the shell's business.
#pragma once

#include <vector>

#include "snake3d/ui/menu.hpp"

namespace snake3d::ui {

/// Where a click means something.
struct MenuLayout {
    struct Row {
        int index = 0;
        scene::Rect whole;
        scene::Rect previous;  ///< The arrow that steps its value back.
    };

    std::vector<Row> rows;
    scene::Rect back;
    scene::Rect scroll_bar;
    int first_line = 0;
};

/// The page scrolls from `first_line` as far as it must to show the selected item.
MenuLayout draw_menu(const Canvas& canvas, const MenuPage& page, int selected, int first_line);

/// An item as a picture with its label below.
void draw_tile(const Canvas& canvas, scene::Rect rect, const MenuItem& item, bool selected);

}  // namespace snake3d::ui
