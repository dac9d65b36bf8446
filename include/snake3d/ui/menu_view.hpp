// How a page of a menu looks. What its rows do is the shell's business.
#pragma once

#include <optional>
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
};

/// The page scrolls from `first_shown` as far as it must to show the selected row.
MenuLayout draw_menu(const Canvas& canvas, const MenuPage& page, int selected, int first_shown);

}  // namespace snake3d::ui
