#include "snake3d/snake/view/items/icons.hpp"

#include <cmath>
#include <glm/gtc/constants.hpp>

namespace snake3d::snake {
namespace {

using glm::vec2;
using scene::Colour;
using scene::rgb;
using scene::white;

constexpr Colour gold = rgb(0xFFD038);
constexpr Colour leaf = rgb(0x60D860);

/// Draws on a square that is 100 across, with its origin in the middle.
struct Pen {
    void box(vec2 centre, vec2 size, float radius, Colour colour) const {
        canvas.add(
            scene::Panel{{at(centre - size / 2.0F), size * scale()}, colour, radius * scale()});
    }
    void dot(vec2 centre, float width, Colour colour) const {
        box(centre, vec2{width}, width / 2, colour);
    }
    void arrow(vec2 centre, vec2 direction, float size, Colour colour) const {
        canvas.add(scene::Arrowhead{at(centre), direction, size * scale(), colour});
    }
    void fruit(vec2 centre, float width) const {
        box(centre + vec2{0.16F, -0.56F} * width, vec2{0.44F, 0.26F} * width, width * 0.13F, leaf);
        box(centre, vec2{width}, width * 0.3F, gold);
    }
    void star(vec2 centre, float radius, Colour colour) const {
        for (int i = 0; i < 5; ++i) {
            const float angle = glm::two_pi<float>() * i / 5;
            const vec2 out{std::sin(angle), -std::cos(angle)};
            arrow(centre + out * 0.675F * radius, out, 0.7F * radius, colour);
        }
        dot(centre, 1.08F * radius, colour);
    }

    float scale() const { return area.size.x / 100; }
    vec2 at(vec2 point) const { return area.centre() + point * scale(); }

    const ui::Canvas& canvas;
    scene::Rect area;
};

void draw_feast(const Pen& pen, Colour /*ground*/) {
    for (const vec2 at : {vec2{0, -15}, {-19, 22}, {19, 22}}) pen.fruit(at, 30);
}

void draw_walls(const Pen& pen, Colour /*ground*/) {
    for (const float y : {-23, 23}) {
        for (const float x : {-19, 19}) pen.box({x, y}, {33, 18}, 3, white);
    }
    pen.box({0, 0}, {33, 18}, 3, white);
    for (const float x : {-28.5F, 28.5F}) pen.box({x, 0}, {14, 18}, 3, white);
}

void draw_portals(const Pen& pen, Colour ground) {
    for (const float side : {-1, 1}) {
        pen.box({side * 26, 0}, {28, 68}, 14, side < 0 ? rgb(0x48E8FF) : gold);
        pen.box({side * 26, 0}, {13, 51}, 6.5F, ground);
    }
    pen.box({-10, 0}, {30, 11}, 3, white);
    pen.arrow({13, 0}, {1, 0}, 32, white);
}

void draw_twin(const Pen& pen, Colour /*ground*/) {
    for (const float side : {-1, 1}) {
        const Colour colour = side < 0 ? white : gold;
        pen.box({side * 10, side * 17}, {48, 13}, 6, colour);
        pen.arrow({-side * 22, side * 17}, {-side, 0}, 36, colour);
    }
}

void draw_runaway(const Pen& pen, Colour /*ground*/) {
    pen.fruit({15, 0}, 42);
    for (const float y : {-14, 0, 14})
        pen.box({y == 0 ? -26 : -22, y}, {y == 0 ? 26 : 18, 7}, 3.5F, white);
    for (const float x : {3, 28}) pen.box({x, 30}, {19, 10}, 5, white);
}

void draw_keys(const Pen& pen, Colour ground) {
    pen.box({14, 0}, {50, 13}, 4, gold);
    for (const float x : {17, 33}) pen.box({x, 11}, {11, 22}, 3, gold);
    pen.dot({-20, 0}, 42, gold);
    pen.dot({-20, 0}, 17, ground);
}

void draw_poison(const Pen& pen, Colour ground) {
    pen.dot({0, 2}, 74, rgb(0xE8A0FF));
    pen.box({0, 24}, {78, 34}, 0, ground);
    pen.box({0, 22}, {24, 30}, 7, white);
    for (const vec2 at : {vec2{-19, -6}, {0, -20}, {19, -6}}) pen.dot(at, 14, ground);
}

void draw_peaceful(const Pen& pen, Colour /*ground*/) {
    for (const float x : {-16, 16}) pen.dot({x, -11}, 40, white);
    pen.arrow({0, 15}, {0, 1}, 52, white);
    pen.arrow({0, 13}, {0, 1}, 40, white);
    pen.box({0, -4}, {40, 14}, 0, white);
}

struct Badge {
    Colour ground;
    void (*draw)(const Pen&, Colour ground);
};

/// In the order of the twists.
constexpr std::array<Badge, twist_names.size()> badges{{
    {rgb(0x1E7A44), draw_feast},
    {rgb(0xB8502C), draw_walls},
    {rgb(0x30349C), draw_portals},
    {rgb(0x1C68D8), draw_twin},
    {rgb(0xCC3040), draw_runaway},
    {rgb(0x4C566C), draw_keys},
    {rgb(0x64209C), draw_poison},
    {rgb(0x129494), draw_peaceful},
}};

}  // namespace

void draw_twist_icon(const ui::Canvas& canvas, scene::Rect area, Twist twist) {
    const Pen pen{canvas, area};
    const Badge& badge = badges.at(static_cast<int>(twist));
    pen.box({0, 0}, {100, 100}, 24, badge.ground);
    badge.draw(pen, badge.ground);
}

void draw_star(const ui::Canvas& canvas, scene::Rect area, bool earned) {
    const Pen pen{canvas, area};
    const scene::Palette& palette = canvas.palette();
    // One that is not yet earned is hollow, so the two differ in grey as well.
    pen.star({0, 5}, 53, earned ? rgb(0xD07810) : mix(palette.panel, palette.soft_ink, 0.6F));
    pen.star({0, 4}, 41, earned ? gold : palette.panel);
}

}  // namespace snake3d::snake
