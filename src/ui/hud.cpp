#include "snake3d/ui/hud.hpp"

#include <algorithm>
#include <limits>

#include "hud_parts.hpp"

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

constexpr float top_share = 0.105F;  // Of the window: no camera puts a cell there.

float value_width(const Canvas& canvas, const Badge& badge) {
    return badge.gauge ? canvas.gauge_width() : canvas.width_of(badge.value, value_text);
}

float badge_width(const Canvas& canvas, const Badge& badge) {
    const float gap = badge.gauge || !badge.value.empty() ? 8 : 0;
    return canvas.width_of(badge.label, label_text) + value_width(canvas, badge) +
           (2 * padding + gap + (badge.swatch ? 26 : 0)) * canvas.unit();
}

void draw_badge(const Canvas& canvas, Rect rect, const Badge& badge) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const scene::Colour ink = badge.shining ? palette.panel : palette.ink;
    canvas.panel(rect, badge.shining ? palette.highlight : palette.panel, 12);

    vec2 pen{rect.corner.x + padding * unit, rect.centre().y};
    if (badge.swatch) {
        draw_swatch(canvas, {pen - vec2{0, 10 * unit}, vec2{20 * unit}}, *badge.swatch);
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

/// One row, made smaller if need be, so that it never reaches the board. Returns the gap in it.
Rect draw_badges(const Canvas& usual, const Hud& hud) {
    float wanted = 2 * margin * usual.unit();
    for (const auto* side : {&hud.left, &hud.right}) {
        for (const Badge& badge : *side)
            wanted += badge_width(usual, badge) + badge_gap * usual.unit();
    }
    const float most = std::min(usual.unit() * usual.size().x * 0.98F / wanted,
                                top_share * usual.size().y / (margin + badge_height));
    const Canvas canvas = usual.with_unit(std::min(usual.unit(), most));
    const float unit = canvas.unit();
    Rect gap{vec2{margin * unit}, {canvas.size().x - 2 * margin * unit, badge_height * unit}};
    for (const auto* side : {&hud.left, &hud.right}) {
        for (const Badge& badge : *side) {
            const float width = badge_width(canvas, badge);
            const float x = side == &hud.left ? gap.corner.x : gap.end().x - width;
            draw_badge(canvas, {{x, gap.corner.y}, {width, gap.size.y}}, badge);
            gap.size.x -= width + badge_gap * unit;
            if (side == &hud.left) gap.corner.x += width + badge_gap * unit;
        }
    }
    return gap;
}

/// Between the badges if it nearly fits, and else at the bottom: there it hides none of the board.
void draw_banner(const Canvas& usual, const std::string& text, Rect gap, float bottom) {
    const Canvas canvas = usual.with_unit(gap.size.y / badge_height);
    const vec2 window = canvas.size();
    const float unit = canvas.unit();
    const float wanted = canvas.width_of(text, value_text) + 36 * unit;
    const float room = gap.size.x > 0.78F * wanted ? gap.size.x : window.x - 2 * margin * unit;
    const vec2 size{std::min(wanted, room), gap.size.y};
    const float centred = (window.x - size.x) / 2;
    const Rect rect{
        size.x <= gap.size.x
            ? vec2{std::max(std::min(centred, gap.end().x - size.x), gap.corner.x), gap.corner.y}
            : vec2{centred, bottom - size.y},
        size};
    canvas.panel(rect, canvas.palette().highlight, 12);
    canvas.text(text, rect.centre(),
                {value_text, canvas.palette().panel, Align::centre, size.x - 20 * unit});
}

/// In as few lines as fit, of about one length, so that no word is left alone on the last.
std::vector<std::string> evenly_wrapped(const Canvas& canvas, const std::string& sentence,
                                        float text) {
    const float unit = canvas.unit();
    const float widest = std::min(canvas.size().x - 50 * unit, 750 * unit);
    const std::size_t count = canvas.wrap(sentence, text, widest).size();
    float width = canvas.width_of(sentence, text) / count;
    while (width < widest && canvas.wrap(sentence, text, width).size() > count) width += 20 * unit;
    return canvas.wrap(sentence, text, std::min(width, widest));
}

/// Light on dark panels is for controls, so sentences are dark on light. Returns the height used.
float draw_sentence(const Canvas& canvas, const std::string& sentence, float edge, bool upward) {
    constexpr float text = 15;
    const float unit = canvas.unit();
    const auto lines = evenly_wrapped(canvas, sentence, text);
    vec2 size{0, (20 * lines.size() + 12) * unit};
    for (const std::string& line : lines) size.x = std::max(size.x, canvas.width_of(line, text));
    size.x += 2 * padding * unit;

    const Rect rect{{(canvas.size().x - size.x) / 2, upward ? edge - size.y : edge}, size};
    canvas.panel(rect.grown(2 * unit), canvas.palette().panel, 12);
    canvas.panel(rect, canvas.palette().ink, 10);
    vec2 pen{canvas.size().x / 2, rect.corner.y + 16 * unit};
    for (const std::string& line : lines) {
        canvas.text(line, pen, {text, canvas.palette().panel, Align::centre});
        pen.y += 20 * unit;
    }
    return size.y + badge_gap * unit;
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

void draw_swatch(const Canvas& canvas, Rect rect, const Swatch& swatch) {
    const int player = swatch.player;
    const scene::Paint& paint = swatch.paint;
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

HudLayout draw_hud(const Canvas& canvas, const Hud& hud) {
    const float unit = canvas.unit();
    const vec2 window = canvas.size();
    HudLayout layout;
    const Rect gap = draw_badges(canvas, hud);

    float bottom = window.y - margin * unit;
    if (!hud.hints.empty()) {
        // One smaller row hides less of the board than two, for as long as it can be read.
        const float across = window.x - 2 * (margin + padding) * unit;
        const float fit =
            across / HintRows(canvas, hud.hints, std::numeric_limits<float>::max()).size().x;
        const Canvas fitted =
            canvas.with_unit(unit * (fit > 0.7F ? std::min(fit * 0.96F, 1.0F) : 0.85F));
        const HintRows hints(fitted, hud.hints, across);
        const vec2 size = hints.size() + vec2{2 * padding, 8} * fitted.unit();
        canvas.panel({{(window.x - size.x) / 2, bottom - size.y}, size}, canvas.palette().panel,
                     12);
        hints.draw({window.x / 2, bottom - size.y + 4 * fitted.unit()}, layout);
        bottom -= size.y + badge_gap * unit;
    }
    const Canvas compact = canvas.with_unit(std::clamp(window.y / 600, 0.85F * unit, unit));
    if (!hud.advice.empty()) bottom -= draw_sentence(compact, hud.advice, bottom, true);
    if (hud.timeline) {
        draw_timeline(canvas, *hud.timeline, bottom, layout);
        bottom -= 34 * unit;
    }
    if (!hud.banner.empty()) draw_banner(canvas, hud.banner, gap, bottom);
    if (hud.countdown) {
        canvas.outlined_text(std::to_string(*hud.countdown), {window.x / 2, window.y * 0.2F}, 84);
    }
    if (hud.card) draw_card(canvas, *hud.card, gap.end().y + badge_gap * unit, bottom, layout);
    return layout;
}

void draw_notices(const Canvas& canvas, const std::vector<std::string>& notices) {
    float top = (margin + badge_height + badge_gap) * canvas.unit();
    for (const std::string& notice : notices) top += draw_sentence(canvas, notice, top, false);
}

}  // namespace snake3d::ui
