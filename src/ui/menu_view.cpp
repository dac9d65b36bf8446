#include "snake3d/ui/menu_view.hpp"

#include <algorithm>

namespace snake3d::ui {
namespace {

using glm::vec2;
using scene::Rect;

// In units.
constexpr float header_height = 60;
constexpr float row_height = 34;
constexpr float note_height = 19;
constexpr float padding = 16;
constexpr float row_text = 19;
constexpr float note_text = 14;
constexpr float arrow_room = 26;
constexpr int note_lines = 2;

/// Returns the arrow that steps the value back, if the row has one.
Rect draw_row(const Canvas& canvas, Rect rect, const MenuItem& row, bool selected) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const scene::Colour ink = selected ? palette.panel : palette.ink;
    const scene::Colour value_ink = selected    ? ink
                                    : row.warns ? palette.highlight
                                                : palette.soft_ink;
    if (selected) canvas.panel(rect.grown(-unit), palette.highlight, 10);

    const float y = rect.centre().y;
    const float left = rect.corner.x + 12 * unit;
    const float right = rect.end().x - 12 * unit;
    const float room = right - left - 12 * unit;
    const float label =
        std::min(canvas.width_of(row.label, row_text), room * (row.value.empty() ? 1 : 0.6F));
    canvas.text(row.label, {left, y}, {row_text, ink, Align::left, label});
    if (!row.adjust) {
        canvas.text(row.value, {right, y}, {row_text, value_ink, Align::right, room - label});
        return {};
    }

    const float arrows = 2 * arrow_room * unit;
    const float wanted = row.label.empty()
                             ? right - left
                             : std::max(200 * unit, canvas.width_of(row.value, row_text) + arrows);
    const float width = std::min(wanted, right - left - label);
    canvas.text(row.value, {right - width / 2, y},
                {row_text, value_ink, Align::centre, width - arrows});
    canvas.add(scene::Arrowhead{{right - width + 8 * unit, y}, {-1, 0}, 13 * unit, value_ink});
    canvas.add(scene::Arrowhead{{right - 8 * unit, y}, {1, 0}, 13 * unit, value_ink});
    return {{right - width - 12 * unit, rect.corner.y}, {arrows, rect.size.y}};
}

Rect draw_header(const Canvas& canvas, Rect panel, const std::string& title) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const Rect back{panel.corner + vec2{padding, 14} * unit, vec2{34 * unit}};
    canvas.panel(back, faded(palette.ink, 0.16F), 17);
    canvas.add(scene::Arrowhead{back.centre(), {-1, 0}, 15 * unit, palette.ink});
    canvas.text(title, {panel.centre().x, back.centre().y},
                {28, palette.ink, Align::centre, panel.size.x - 120 * unit});
    return back;
}

}  // namespace

MenuLayout draw_menu(const Canvas& canvas, const MenuPage& page, int selected, int first_shown) {
    const MenuItem& current = page.items[selected];
    const bool has_notes =
        std::ranges::any_of(page.items, [](const MenuItem& item) { return !item.note.empty(); });
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const int count = static_cast<int>(page.items.size());

    const float width = std::min((has_notes ? 600 : 380) * unit, canvas.size().x - 20 * unit);

    const float footer = padding + (has_notes ? note_lines * note_height + 4 : 0);
    const float spare = canvas.size().y / unit - 20 - header_height - footer;
    const int shown = std::clamp(static_cast<int>(spare / row_height), 1, count);
    const int first =
        std::clamp(std::clamp(first_shown, selected - shown + 1, selected), 0, count - shown);
    const vec2 size{width, (header_height + shown * row_height + footer) * unit};
    const Rect panel{(canvas.size() - size) / 2.0F, size};
    canvas.panel(panel.grown(2 * unit), mix(palette.panel, palette.soft_ink, 0.5F), 20);
    canvas.panel(panel, palette.panel, 18);

    MenuLayout layout{.back = draw_header(canvas, panel, page.title)};
    Rect list{panel.corner + vec2{padding, header_height} * unit,
              {width - 2 * padding * unit, shown * row_height * unit}};
    if (current.preview) {
        const float side = list.size.x * 0.42F;
        list.size.x -= side + padding * unit;
        current.preview(canvas, {{list.end().x + padding * unit, list.corner.y},
                                 {side - 4 * unit, list.size.y}});
    }
    if (shown < count) {
        list.size.x -= 12 * unit;
        const Rect track{{list.end().x + 6 * unit, list.corner.y}, {6 * unit, list.size.y}};
        const vec2 per_row{0, track.size.y / count};
        canvas.panel(track, faded(palette.ink, 0.16F), 3);
        canvas.panel(
            {track.corner + per_row * static_cast<float>(first), {track.size.x, per_row.y * shown}},
            palette.soft_ink, 3);
        layout.scroll_bar = track.grown(6 * unit);
    }

    for (int i = first; i < first + shown; ++i) {
        const Rect rect{list.corner + vec2{0, (i - first) * row_height * unit},
                        {list.size.x, row_height * unit}};
        layout.rows.push_back({i, rect, draw_row(canvas, rect, page.items[i], i == selected)});
    }

    const auto lines = canvas.wrap(current.note, note_text, width - 3 * padding * unit);
    vec2 pen{panel.centre().x, list.end().y + (lines.size() == 1 ? 28 : 19) * unit};
    for (int i = 0; i < std::min<int>(lines.size(), note_lines); ++i) {
        canvas.text(lines[i], pen, {note_text, palette.soft_ink, Align::centre});
        pen.y += note_height * unit;
    }
    return layout;
}

}  // namespace snake3d::ui
