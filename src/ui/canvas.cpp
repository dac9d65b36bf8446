#include "snake3d/ui/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "snake3d/base/text.hpp"
#include "snake3d/scene/frame/font.hpp"

namespace snake3d::ui {
namespace {

constexpr int largest_letter = 400;

/// How many of the letters fit in that width; at least one.
std::size_t fitting(std::u32string_view letters, int size, float width) {
    std::size_t count = 0;
    for (const char32_t letter : letters) {
        width -= scene::advance_of(letter, size);
        if (width < 0) break;
        ++count;
    }
    return std::max<std::size_t>(count, 1);
}

}  // namespace

Canvas::Canvas(scene::Frame& frame, const scene::Palette& palette, float text_scale)
    : frame_(frame), palette_(palette) {
    // Text grows more slowly than the window, and no layout needs more than 480 by 400 units.
    const float natural = std::min(size().y / 600, size().x / 640);
    const float comfortable = natural < 1 ? std::sqrt(natural) : natural;
    unit_ = std::min({comfortable * text_scale, size().x / 480, size().y / 360});
}

Canvas Canvas::with_unit(float pixels) const {
    Canvas scaled = *this;
    scaled.unit_ = pixels;
    return scaled;
}

void Canvas::panel(scene::Rect rect, scene::Colour colour, float radius) const {
    const glm::vec2 corner = glm::round(rect.corner);
    add(scene::Panel{{corner, glm::round(rect.end()) - corner}, colour, radius * unit_});
}

void Canvas::gauge(glm::vec2 left, float filled, scene::Colour colour) const {
    scene::Rect bar{left - glm::vec2{0, 5 * unit_}, {gauge_width(), 10 * unit_}};
    panel(bar, faded(colour, 0.25F), 3);
    bar.size.x *= filled;
    panel(bar, colour, 3);
}

void Canvas::text(std::string_view text, glm::vec2 at, const TextStyle& style) const {
    int size = pixels(style.size);
    const int smallest = pixels(style.size * 0.75F);
    while (size > smallest && scene::text_width(text, size) > style.max_width) --size;

    std::string shown(text);
    if (scene::text_width(shown, size) > style.max_width) {
        const std::u32string letters = base::decode(text);
        const float room = style.max_width - scene::advance_of(U'…', size);
        shown = base::encode(letters.substr(0, fitting(letters, size, room)) + U'…');
    }
    at.x -= scene::text_width(shown, size) * static_cast<int>(style.align) / 2.0F;
    add(scene::Label{shown, at, size, style.colour});
}

void Canvas::outlined_text(std::string_view words, glm::vec2 at, float size) const {
    for (const glm::vec2 way :
         {glm::vec2{-3, 0}, {3, 0}, {0, -3}, {0, 6}, {-2, -2}, {2, -2}, {-3, 4}, {3, 4}}) {
        text(words, at + way * unit_, {size, palette_.panel, Align::centre});
    }
    text(words, at, {size, palette_.highlight, Align::centre});
}

float Canvas::width_of(std::string_view text, float size) const {
    return scene::text_width(text, pixels(size));
}

std::vector<std::string> Canvas::wrap(std::string_view text, float size, float max_width) const {
    const std::u32string letters = base::decode(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = letters; !rest.empty();) {
        std::size_t count = fitting(rest, pixels(size), max_width);
        const std::size_t gap = rest.find_last_of(U" /\\", count - 1);
        if (count < rest.size() && gap != std::u32string_view::npos) count = gap + 1;
        lines.push_back(base::encode(rest.substr(0, count)));
        rest.remove_prefix(count);
    }
    return lines;
}

int Canvas::pixels(float size) const {
    return std::clamp(static_cast<int>(std::lround(size * unit_)), 1, largest_letter);
}

}  // namespace snake3d::ui
