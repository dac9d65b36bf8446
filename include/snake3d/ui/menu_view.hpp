// How a page of a menu looks. What its rows do is the app's business.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/ui/canvas.hpp"

namespace snake3d::ui {

struct MenuRow {
    std::string label;
    std::string value;
    bool adjustable = false;  ///< Shows arrows round its value.
    bool warns = false;
};

/// Draws a picture of the selected row, beside the list.
using Preview = std::function<void(const Canvas&, scene::Rect area)>;

struct MenuPicture {
    std::string title;
    std::vector<MenuRow> rows;
    int selected = 0;
    int first_shown = 0;  ///< A wish: the page scrolls from here to show the selected row.
    std::string note;
    bool has_notes = false;  ///< Some row has one, so the page keeps room for it.
    Preview preview;
};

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

MenuLayout draw_menu(const Canvas& canvas, const MenuPicture& menu);

}  // namespace snake3d::ui
