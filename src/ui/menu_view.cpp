#include "snake3d/ui/menu_view.hpp"

#include <algorithm>

namespace snake3d::ui {
namespace {

using glm::vec2;
using scene::Rect;

// In units.
constexpr float header_height = 58;
constexpr float row_height = 34;
constexpr float note_height = 19;
constexpr float menu_padding = 14;
constexpr float row_text = 19;
constexpr float note_text = 15;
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
    float left = rect.corner.x + 12 * unit;
    if (row.picture) {
        row.picture(canvas, {{left - 4 * unit, y - 13 * unit}, vec2{26 * unit}});
        left += 30 * unit;
    }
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
    const float usual = std::min(180 * unit, 0.58F * (right - left));
    const float wanted = row.label.empty()
                             ? right - left
                             : std::max(usual, canvas.width_of(row.value, row_text) + arrows);
    const float width = std::min(wanted, right - left - label - 6 * unit);
    canvas.text(row.value, {right - width / 2, y},
                {row_text, value_ink, Align::centre, width - arrows});
    canvas.add(scene::Arrowhead{{right - width + 8 * unit, y}, {-1, 0}, 13 * unit, value_ink});
    canvas.add(scene::Arrowhead{{right - 8 * unit, y}, {1, 0}, 13 * unit, value_ink});
    return {{right - width - 12 * unit, rect.corner.y}, {arrows, rect.size.y}};
}

/// The panel, with its title and note. Returns the way back.
Rect draw_frame(const Canvas& canvas, Rect panel, const std::string& title,
                const std::string& note) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    canvas.panel(panel.grown(2 * unit), mix(palette.panel, palette.soft_ink, 0.5F), 20);
    canvas.panel(panel, palette.panel, 18);
    const Rect back{panel.corner + vec2{menu_padding, 13} * unit, vec2{34 * unit}};
    canvas.panel(back, faded(palette.ink, 0.16F), 17);
    canvas.add(scene::Arrowhead{back.centre(), {-1, 0}, 15 * unit, palette.ink});
    canvas.text(title, {panel.centre().x, back.centre().y},
                {28, palette.ink, Align::centre, panel.size.x - 120 * unit});

    const auto lines = canvas.wrap(note, note_text, panel.size.x - 3 * menu_padding * unit);
    vec2 pen{panel.centre().x, panel.end().y - (lines.size() == 1 ? 28 : 37) * unit};
    for (int i = 0; i < std::min<int>(lines.size(), note_lines); ++i) {
        canvas.text(lines[i], pen,
                    {note_text, mix(palette.soft_ink, palette.ink, 0.5F), Align::centre});
        pen.y += note_height * unit;
    }
    return back;
}

/// `shown` runs from 0 to 1, along the whole list. Returns where it can be clicked.
Rect draw_scroll_bar(const Canvas& canvas, Rect list, vec2 shown) {
    const float unit = canvas.unit();
    const Rect track{{list.end().x + 4 * unit, list.corner.y}, {5 * unit, list.size.y}};
    canvas.panel(track, faded(canvas.palette().ink, 0.16F), 3);
    canvas.panel({track.corner + vec2{0, shown.x * track.size.y},
                  {track.size.x, std::max((shown.y - shown.x) * track.size.y, 6 * unit)}},
                 canvas.palette().soft_ink, 3);
    return track.grown(5 * unit);
}

}  // namespace

void draw_tile(const Canvas& canvas, Rect rect, const MenuItem& item, bool selected) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const float text = std::min(16.0F, rect.size.x / unit / 5.4F);
    const float band = 1.6F * text * unit;
    canvas.panel(rect, selected ? palette.highlight : mix(palette.panel, palette.soft_ink, 0.18F),
                 12);
    if (item.picture)
        item.picture(canvas,
                     Rect{rect.corner, rect.size - vec2{0, band - 3 * unit}}.grown(-4 * unit));
    canvas.text(
        item.label, {rect.centre().x, rect.end().y - band / 2 - unit},
        {text, selected ? palette.panel : palette.ink, Align::centre, rect.size.x - 8 * unit});
    if (!item.shortcut) return;
    const Rect key{rect.corner + 7 * unit, vec2{18 * unit}};
    canvas.panel(key, palette.ink, 5);
    canvas.text(std::string(1, static_cast<char>(*item.shortcut)), key.centre(),
                {13, palette.panel, Align::centre});
}

MenuLayout draw_menu(const Canvas& canvas, const MenuPage& page, int selected, int first_line) {
    const float unit = canvas.unit();
    const int count = static_cast<int>(page.items.size());
    const bool has_notes = std::ranges::any_of(
        page.items, [](const MenuItem& item) { return !item.note.empty() || item.explain; });
    const float wanted = page.tiles > 0 || page.preview ? 700 : has_notes ? 600 : 380;
    const float width = std::min(wanted * unit, canvas.size().x - 20 * unit);
    const float inner = width - 2 * menu_padding * unit;
    const float footer = (menu_padding + (has_notes ? note_lines * note_height : 0)) * unit;
    const float room = canvas.size().y - (16 + header_height) * unit - footer;

    // A line is one row of the list, or one row of tiles.
    const int lines = page.line_of(count - 1) + 1;
    const int tile_lines = page.line_of(page.tiles);
    const float tile_width = inner / page.columns;
    const float tile_height = std::min(0.68F * tile_width + 30 * unit, room / std::min(lines, 2));
    const auto top_of = [&](int line) {
        return std::min(line, tile_lines) * tile_height +
               std::max(line - tile_lines, 0) * row_height * unit;
    };
    const auto fits = [&](int from, int to) { return top_of(to) - top_of(from) <= room + 1; };
    int first = std::clamp(first_line, 0, page.line_of(selected));
    while (first < page.line_of(selected) && !fits(first, page.line_of(selected) + 1)) ++first;
    while (first > 0 && fits(first - 1, lines)) --first;
    int end = first + 1;
    while (end < lines && fits(first, end + 1)) ++end;

    // The height of a mixed page must not change as it scrolls.
    const bool mixed = page.tiles > 0 && page.tiles < count;
    const float height = mixed ? std::min(top_of(lines), room) : top_of(end) - top_of(first);
    const vec2 size{width, header_height * unit + height + footer};
    const Rect panel{(canvas.size() - size) / 2.0F, size};
    const MenuItem& current = page.items[selected];
    MenuLayout layout{.back = draw_frame(canvas, panel, page.title,
                                         current.explain ? current.explain() : current.note),
                      .first_line = first};

    Rect list{panel.corner + vec2{menu_padding, header_height} * unit, {inner, height}};
    if (page.preview) {
        list.size.x *= 0.6F;
        page.preview(canvas, {{list.end().x + menu_padding * unit, list.corner.y},
                              {inner - list.size.x - menu_padding * unit, height}});
    }
    if (end - first < lines) {
        layout.scroll_bar =
            draw_scroll_bar(canvas, list, vec2{top_of(first), top_of(end)} / top_of(lines));
    }
    for (int i = 0; i < count; ++i) {
        const int line = page.line_of(i);
        if (line < first || line >= end) continue;
        Rect rect{list.corner + vec2{0, top_of(line) - top_of(first)},
                  {list.size.x, row_height * unit}};
        if (i >= page.tiles) {
            layout.rows.push_back({i, rect, draw_row(canvas, rect, page.items[i], i == selected)});
            continue;
        }
        rect = {rect.corner + vec2{i % page.columns * tile_width, 0}, {tile_width, tile_height}};
        draw_tile(canvas, rect.grown(-4 * unit), page.items[i], i == selected);
        layout.rows.push_back({i, rect});
    }
    return layout;
}

}  // namespace snake3d::ui
