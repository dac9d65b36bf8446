#include "snake3d/ui/title_menu.hpp"

#include <algorithm>

#include "snake3d/ui/menu_view.hpp"

namespace snake3d::ui {

using glm::vec2;
using scene::Rect;

std::vector<Rect> draw_title_menu(const Canvas& canvas, std::span<const MenuItem> cards,
                                  int pointed_at, float gone) {
    const scene::Palette& palette = canvas.palette();
    const vec2 window = canvas.size();
    // Sized by the window, not the text, so that they stay beside the board.
    const float width = std::min(0.135F * window.x, 0.23F * window.y);
    const Canvas small = canvas.with_unit(width / 108);
    const float unit = small.unit();
    const vec2 size{width, width};
    const float gap = 12 * unit;
    const int per_side = static_cast<int>(cards.size() + 1) / 2;
    const float inset = std::max(8 * unit, (window.x - 1.1F * window.y) / 4 - width / 2);

    std::vector<Rect> places;
    for (int i = 0; i < std::ssize(cards); ++i) {
        const float x = glm::mix(inset, -width - gap, gone * gone);
        const float y = (window.y - per_side * (size.y + gap)) / 2 + i % per_side * (size.y + gap);
        const Rect& rect =
            places.emplace_back(Rect{{i < per_side ? x : window.x - x - width, y}, size});
        small.panel(rect.grown(2 * unit), palette.panel, 14);
        draw_tile(small, rect, cards[i], i == pointed_at);
    }

    const Canvas large = canvas.with_unit(std::min(window.y / 600, window.x / 640));
    const vec2 name{window.x / 2, (36 - 100 * gone * gone) * large.unit()};
    large.outlined_text("snake3d", name, 58);
    return places;
}

}  // namespace snake3d::ui
