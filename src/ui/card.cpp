// The card at the end of a round.
#include <algorithm>

#include "hud_parts.hpp"

namespace snake3d::ui {
namespace {

using glm::vec2;
using scene::Rect;

// In units.
constexpr float line_height = 26;
constexpr float picture_height = 76;

void draw_standing(const Canvas& canvas, Rect line, const ResultRow& row) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const auto at = [&](float x) { return vec2{line.corner.x + x * unit, line.centre().y}; };
    draw_swatch(canvas, Rect{at(10)}.grown(10 * unit), row.swatch);
    canvas.text(row.name, at(28), {17, palette.ink, Align::left, 80 * unit});
    canvas.text(std::to_string(row.score), at(140), {17, palette.ink, Align::right});
    canvas.text(row.fate, at(156), {15, palette.soft_ink, Align::left, 170 * unit});
    for (int i = 0; i < row.wins_needed; ++i) {
        const Rect pip{{line.end().x - (row.wins_needed - i - 0.5F) * 18 * unit, line.centre().y}};
        canvas.panel(pip.grown((i < row.wins ? 7 : 3) * unit),
                     i < row.wins ? palette.highlight : palette.soft_ink, 7);
    }
}

}  // namespace

void draw_card(const Canvas& canvas, const Card& card, float top, float bottom, HudLayout& layout) {
    const scene::Palette& palette = canvas.palette();
    const float unit = canvas.unit();
    const float width = 430 * unit;
    const float inner = width - 36 * unit;
    const HintRows hints(canvas, card.hints, inner);
    const float body = line_height * (card.lines.size() + card.standings.size()) +
                       (card.picture ? picture_height : 0);
    const float height = (80 + body) * unit + hints.size().y;

    const float lowest = std::max(0.0F, bottom - height);
    const float y = std::min(std::max(card.height * canvas.size().y - height / 2, top), lowest);
    const Rect rect{{(canvas.size().x - width) / 2, y}, {width, height}};
    canvas.panel(rect.grown(2 * unit), card.celebrates ? palette.highlight : palette.soft_ink, 20);
    canvas.panel(rect, palette.panel, 18);
    canvas.text(card.title, {rect.centre().x, y + 34 * unit},
                {34, card.celebrates ? palette.highlight : palette.ink, Align::centre, inner});

    float pen = y + 60 * unit;
    const auto next_line = [&](float units) {
        pen += units * unit;
        return Rect{{rect.centre().x - inner / 2, pen - units * unit}, {inner, units * unit}};
    };
    if (card.picture) card.picture(canvas, next_line(picture_height));
    for (const ResultRow& row : card.standings) draw_standing(canvas, next_line(line_height), row);
    for (const std::string& line : card.lines) {
        canvas.text(line, next_line(line_height).centre(),
                    {18, palette.soft_ink, Align::centre, inner});
    }
    hints.draw({rect.centre().x, pen + 8 * unit}, layout);
}

}  // namespace snake3d::ui
