// Rows of keycaps, each with what its key does.
#include <algorithm>

#include "hud_parts.hpp"

namespace snake3d::ui {
namespace {

using glm::vec2;

// In units.
constexpr float hint_row_height = 30;
constexpr float cap_height = 22;
constexpr float cap_gap = 3;
constexpr float hint_gap = 18;
constexpr float cap_text = 13;
constexpr float hint_text = 16;

}  // namespace

HintRows::HintRows(const Canvas& canvas, std::span<const Hint> hints, float max_width)
    : canvas_(canvas) {
    for (const Hint& hint : hints) {
        const float added = hint_gap * canvas.unit() + width_of(hint);
        if (rows_.empty() || rows_.back().width + added > max_width) {
            rows_.push_back({{&hint, 1}, width_of(hint)});
        } else {
            Row& row = rows_.back();
            row = {{row.hints.data(), row.hints.size() + 1}, row.width + added};
        }
    }
}

vec2 HintRows::size() const {
    vec2 size{0, rows_.size() * hint_row_height * canvas_.unit()};
    for (const Row& row : rows_) size.x = std::max(size.x, row.width);
    return size;
}

void HintRows::draw(vec2 top_centre, HudLayout& layout) const {
    const float unit = canvas_.unit();
    float top = top_centre.y;
    for (const Row& row : rows_) {
        float left = top_centre.x - row.width / 2;
        for (const Hint& hint : row.hints) {
            const scene::Rect whole{{left, top}, {width_of(hint), hint_row_height * unit}};
            if (hint.action) layout.buttons.emplace_back(whole, *hint.action);
            vec2 pen{left, whole.centre().y};
            for (const KeyCap& key : hint.keys) {
                draw_cap(key, pen);
                pen.x += cap_width(key) + cap_gap * unit;
            }
            const scene::Palette& palette = canvas_.palette();
            canvas_.text(hint.text, {pen.x + cap_gap * unit, pen.y}, {hint_text, palette.ink});
            if (hint.gauge) {
                canvas_.gauge({whole.end().x - canvas_.gauge_width(), pen.y}, *hint.gauge,
                              hint.gauge == 1 ? palette.highlight : palette.soft_ink);
            }
            left = whole.end().x + hint_gap * unit;
        }
        top += hint_row_height * unit;
    }
}

float HintRows::width_of(const Hint& hint) const {
    float width = canvas_.width_of(hint.text, hint_text) + cap_gap * canvas_.unit();
    for (const KeyCap& key : hint.keys) width += cap_width(key) + cap_gap * canvas_.unit();
    return hint.gauge ? width + 6 * canvas_.unit() + canvas_.gauge_width() : width;
}

float HintRows::cap_width(const KeyCap& key) const {
    const float least = cap_height * canvas_.unit();
    if (key.arrow != vec2{0}) return least;
    return std::max(least, canvas_.width_of(key.text, cap_text) + 10 * canvas_.unit());
}

void HintRows::draw_cap(const KeyCap& key, vec2 left) const {
    const scene::Palette& palette = canvas_.palette();
    const vec2 size{cap_width(key), cap_height * canvas_.unit()};
    const scene::Rect cap{left - vec2{0, size.y / 2}, size};
    canvas_.panel(cap, palette.ink, 5);
    if (key.arrow != vec2{0}) {
        canvas_.add(scene::Arrowhead{cap.centre(), key.arrow, 11 * canvas_.unit(), palette.panel});
    } else {
        canvas_.text(key.text, cap.centre(), {cap_text, palette.panel, Align::centre});
    }
}

}  // namespace snake3d::ui
