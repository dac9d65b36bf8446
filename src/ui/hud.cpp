#include "snake3d/ui/hud.hpp"

#include <algorithm>

#include "hints.hpp"

namespace snake3d::ui {
namespace {

using glm::vec2;
using scene::Rect;

// In units.
constexpr float margin = 10;
constexpr float badge_height = 36;
constexpr float badge_gap = 6;
constexpr float padding = 12;
constexpr float label_text = 15;
constexpr float value_text = 23;

/// A player's colour, with a likeness of its pattern.
void draw_swatch(const Canvas& canvas, Rect rect, int player) {
    const scene::Paint& paint = canvas.palette().players[player];
    const vec2 centre = rect.centre();
    const float q = rect.size.x / 5;
    const auto arrow = [&](float y, float way, float size) {
        canvas.add(scene::Arrowhead{centre + vec2{0, y}, {0, way}, size, paint.accent});
    };
    canvas.panel(rect, paint.colour, 4);
    for (const float side : {-1.0F, 1.0F}) {
        if (player == 0) arrow(side * 0.8F * q, side, 2.6F * q);
        if (player == 1) {
            canvas.panel({centre + vec2{-2, side - 0.4F} * q, vec2{4, 0.8F} * q}, paint.accent, 0);
        }
        if (player == 2) {
            for (const float y : {-q, q}) {
                canvas.panel(Rect{centre + vec2{side * q, y}}.grown(0.65F * q), paint.accent, 9);
            }
        }
    }
    if (player == 3) arrow(0, -1, 3.4F * q);
}

float value_width(const Canvas& canvas, const Badge& badge) {
    return badge.gauge ? canvas.gauge_width() : canvas.width_of(badge.value, value_text);
}

float badge_width(const Canvas& canvas, const Badge& badge) {
    const float gap = badge.gauge || !badge.value.empty() ? 8 : 0;
    return canvas.width_of(badge.label, label_text) + value_width(canvas, badge) +
           (2 * padding + gap + (badge.player ? 26 : 0)) * canvas.unit();
}

void draw_badge(const Canvas& canvas, Rect rect, const Badge& badge) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const scene::Colour ink = badge.shining ? palette.panel : palette.ink;
    canvas.panel(rect, badge.shining ? palette.highlight : palette.panel, 12);

    vec2 pen{rect.corner.x + padding * unit, rect.centre().y};
    if (badge.player) {
        draw_swatch(canvas, {pen - vec2{0, 10 * unit}, vec2{20 * unit}}, *badge.player);
        pen.x += 26 * unit;
    }
    canvas.text(badge.label, pen, {label_text, badge.shining ? ink : palette.soft_ink});
    pen.x = rect.end().x - padding * unit - value_width(canvas, badge);
    if (badge.gauge) {
        canvas.gauge(pen, *badge.gauge, ink);
    } else {
        canvas.text(badge.value, pen, {value_text, ink});
    }
}

/// Flows badges in from one side, over as many rows as they need. Returns how far they reach.
vec2 draw_badges(const Canvas& canvas, const std::vector<Badge>& badges, Align side, float room) {
    const float unit = canvas.unit();
    vec2 used{0, margin * unit};
    float widest = 0;
    for (const Badge& badge : badges) {
        const vec2 size{badge_width(canvas, badge), badge_height * unit};
        if (used.x > 0 && used.x + size.x > room) used = {0, used.y + size.y + badge_gap * unit};
        const float inset = margin * unit + used.x;
        const float x = side == Align::left ? inset : canvas.size().x - inset - size.x;
        draw_badge(canvas, {{x, used.y}, size}, badge);
        used.x += size.x + badge_gap * unit;
        widest = std::max(widest, used.x);
    }
    return {widest + margin * unit, used.y + badge_height * unit};
}

void draw_card(const Canvas& canvas, const Card& card, float top, HudLayout& layout) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const float width = 420 * unit;
    const float inner = width - 36 * unit;
    const HintRows hints(canvas, card.hints, inner);
    const float height = (84 + 26 * card.lines.size()) * unit + hints.size().y;
    const float lowest = canvas.size().y - height - margin * unit;
    const float y = std::min(std::max(card.height * canvas.size().y - height / 2, top), lowest);
    const Rect rect{{(canvas.size().x - width) / 2, y}, {width, height}};
    canvas.panel(rect.grown(2 * unit), card.celebrates ? palette.highlight : palette.soft_ink, 20);
    canvas.panel(rect, palette.panel, 18);

    vec2 pen{rect.centre().x, y + 36 * unit};
    canvas.text(card.title, pen,
                {34, card.celebrates ? palette.highlight : palette.ink, Align::centre, inner});
    pen.y += 12 * unit;
    for (const std::string& line : card.lines) {
        pen.y += 26 * unit;
        canvas.text(line, pen, {18, palette.soft_ink, Align::centre, inner});
    }
    hints.draw(pen + vec2{0, 22 * unit}, layout);
}

void draw_timeline(const Canvas& canvas, float played, float bottom, HudLayout& layout) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const Rect track{{30 * unit, bottom - 20 * unit}, {canvas.size().x - 60 * unit, 6 * unit}};
    layout.timeline = {track.corner - vec2{0, 10 * unit}, track.size + vec2{0, 20 * unit}};
    canvas.panel(track.grown(4 * unit), palette.panel, 7);
    canvas.panel(track, faded(palette.ink, 0.3F), 3);
    canvas.panel({track.corner, track.size * vec2{played, 1}}, palette.highlight, 3);
    const Rect knob{track.corner + track.size * vec2{played, 0.5F}};
    canvas.panel(knob.grown(9 * unit), palette.ink, 9);
}

}  // namespace

HudLayout draw_hud(const Canvas& canvas, const Hud& hud) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const vec2 window = canvas.size();
    HudLayout layout;

    const float across = window.x - 2 * margin * unit;
    float right_room = 0;
    for (const Badge& badge : hud.right)
        right_room += badge_width(canvas, badge) + badge_gap * unit;
    right_room = std::min(right_room, across / 2);
    const vec2 left = draw_badges(canvas, hud.left, Align::left, across - right_room);
    const vec2 right = draw_badges(canvas, hud.right, Align::right, right_room);
    const float top = std::max(left.y, right.y) + badge_gap * unit;

    float bottom = window.y - margin * unit;
    if (!hud.hints.empty()) {
        const HintRows hints(canvas, hud.hints, across - 2 * padding * unit);
        const vec2 size = hints.size() + vec2{2 * padding, 8} * unit;
        bottom -= size.y;
        canvas.panel({{(window.x - size.x) / 2, bottom}, size}, palette.panel, 12);
        hints.draw({window.x / 2, bottom + 4 * unit}, layout);
    }
    if (hud.timeline) draw_timeline(canvas, *hud.timeline, bottom, layout);

    if (!hud.banner.empty()) {
        const vec2 size{std::min(canvas.width_of(hud.banner, value_text) + 36 * unit, across),
                        badge_height * unit};
        // Between the badges if it fits, where it hides none of the board.
        const float centred = (window.x - size.x) / 2;
        const float last = window.x - right.x - size.x;
        const Rect rect{left.x <= last ? vec2{std::clamp(centred, left.x, last), margin * unit}
                                       : vec2{centred, top},
                        size};
        canvas.panel(rect, palette.highlight, 12);
        canvas.text(hud.banner, rect.centre(),
                    {value_text, palette.panel, Align::centre, size.x - 20 * unit});
    }
    if (hud.card) draw_card(canvas, *hud.card, top, layout);
    return layout;
}

void draw_notices(const Canvas& canvas, const std::vector<std::string>& notices) {
    constexpr float text = 15;
    const float unit = canvas.unit();
    float top = (margin + badge_height + badge_gap) * unit;
    for (const std::string& notice : notices) {
        const auto lines =
            canvas.wrap(notice, text, std::min(canvas.size().x - 50 * unit, 640 * unit));
        vec2 size{0, (20 * lines.size() + 14) * unit};
        for (const std::string& line : lines)
            size.x = std::max(size.x, canvas.width_of(line, text));
        size.x += 2 * padding * unit;
        const Rect rect{{(canvas.size().x - size.x) / 2, top}, size};
        canvas.panel(rect.grown(2 * unit), canvas.palette().panel, 12);
        canvas.panel(rect, canvas.palette().ink, 10);
        vec2 pen{canvas.size().x / 2, top + 17 * unit};
        for (const std::string& line : lines) {
            canvas.text(line, pen, {text, canvas.palette().panel, Align::centre});
            pen.y += 20 * unit;
        }
        top += size.y + badge_gap * unit;
    }
}

}  // namespace snake3d::ui
