// The retro look: the whole game on the screen of an old phone.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>
#include <string_view>
#include <tuple>

#include "snake3d/scene/scenery/geometry.hpp"
#include "snake3d/scene/scenery/scenery.hpp"
#include "snake3d/snake/view/items/icons.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::ivec2;
using glm::vec2;
using glm::vec3;
using scene::Colour;
using scene::rgb;

/// A cell is four dots square: three that can be lit, and one that joins it to the next.
constexpr int pitch = 4;
constexpr float dot_size = 1.0F / pitch;

/// On a smaller cell, the gaps between dots would hide the dots.
constexpr int least_pixels_for_gaps = 14;

struct Inks {
    Colour glass;
    Colour ink;
};

Inks inks_of(const scene::Palette& palette) {
    return palette.high_contrast ? Inks{scene::black, scene::white}
                                 : Inks{rgb(0xA9C66C), rgb(0x22301C)};
}

/// A flat rectangle with round corners, made of strips.
void add_plate(scene::Geometry& model, vec3 centre, vec2 size, float radius, Colour colour) {
    constexpr int steps = 8;
    const auto row = [&](int step) {
        const float angle = glm::half_pi<float>() * (step > steps ? step - 1 : step) / steps;
        const vec2 straight = size / 2.0F - radius;
        return vec2{straight.x + radius * std::sin(angle),
                    (step > steps ? -straight.y : straight.y) + radius * std::cos(angle)};
    };
    for (int step = 0; step <= 2 * steps; ++step) {
        const vec2 a = row(step);
        const vec2 b = row(step + 1);
        model.faces.push_back({{centre + vec3{-a.x, 0, a.y}, centre + vec3{a.x, 0, a.y},
                                centre + vec3{b.x, 0, b.y}, centre + vec3{-b.x, 0, b.y}},
                               {colour, {}, true}});
    }
}

void add_phone(scene::Geometry& model, vec2 board, Colour glass) {
    // The phone keeps its proportions round a board of any size.
    const float unit = std::max(board.x, board.y) / 11;
    float height = -0.12F * unit;
    const auto plate = [&](vec2 centre, vec2 size, float radius, Colour colour) {
        add_plate(model, {centre.x, height += 0.003F * unit, centre.y}, size, radius * unit,
                  colour);
    };
    const auto trim = [&](vec2 centre, vec2 size, float radius, Colour colour) {
        model.only_in(scene::Detail::fine, [&] { plate(centre, size, radius, colour); });
    };
    const vec2 screen = board + 1.0F + 0.3F * unit;
    const vec2 body = screen + vec2{3.6F, 22} * unit;
    trim(vec2{0.35F, 6} * unit, body + 0.3F * unit, 3.4F, rgb(0x0C1018));
    trim({0, 6 * unit}, body, 3.2F, rgb(0x1C2850));
    trim({-0.12F * unit, 6 * unit}, body - 0.36F * unit, 3, rgb(0x405898));
    plate({0, 6 * unit}, body - 0.7F * unit, 2.9F, rgb(0x2C3E74));
    trim({0, 1.1F * unit}, screen + vec2{1.8F, 4} * unit, 1.6F, rgb(0x8894A8));
    plate({0, 1.04F * unit}, screen + vec2{1.6F, 3.8F} * unit, 1.5F, rgb(0xD0D8E2));
    plate({0, 0}, screen + 0.7F * unit, 0.7F, rgb(0x1C222C));
    trim({0, 0}, screen, 0.4F, mix(glass, scene::black, 0.22F));
    plate(vec2{0.06F * unit}, screen - 0.12F * unit, 0.36F, glass);
    for (int row = 0; row < 4; ++row) {
        for (int column = -1; column <= 1; ++column) {
            const vec2 size = vec2{row == 0 && column == 0 ? 4.4F : 2.8F, 1.2F} * unit;
            const vec2 at{column * 4.2F * unit,
                          screen.y / 2 + (row == 0 ? 1.5F : 2.4F + 1.9F * row) * unit};
            const float level = height;
            plate(at + vec2{0, 0.12F * unit}, size, 0.6F, rgb(0x58647C));
            plate(at, size, 0.6F, rgb(0xF0F4F8));
            plate(at, size * vec2{0.4F, 0.14F}, 0.08F, rgb(0x4890C8));
            height = level;
        }
    }
}

/// Where a rectangle of dots starts in the scene. Dot (0, 0) is the first of the first cell.
vec3 corner_of(const Board& board, ivec2 first, float height) {
    const vec2 at =
        vec2{first} * dot_size + dot_size / 2 - vec2{board.width(), board.height()} / 2.0F;
    return {at.x, height, at.y};
}

scene::Scenery build_phone(const Board& board, Inks inks, int pixels_per_cell) {
    scene::Geometry model;
    add_phone(model, {board.width(), board.height()}, inks.glass);
    const ivec2 dots = ivec2{board.width(), board.height()} * pitch + 3;
    const auto add_bar = [&](vec3 low, vec2 size, Colour colour) {
        model.add_rectangle(low, {size.x, 0, size.y}, {0, 1, 0}, {colour, {}, true});
    };
    for (int axis = 0; axis < 2; ++axis) {
        vec2 size = vec2{dots} * dot_size;
        ivec2 first{-2};
        size[axis] = dot_size;
        for (const int line : {-2, dots[axis] - 3}) {
            first[axis] = line;
            add_bar(corner_of(board, first, 0.02F), size, inks.ink);
        }
        // The gaps lie over the ink, so whatever is drawn comes out in dots.
        if (pixels_per_cell < least_pixels_for_gaps) continue;
        size[axis] = std::max(dot_size * 0.1F, 1.0F / pixels_per_cell);
        for (first[axis] = -2; first[axis] < dots[axis] - 2; ++first[axis]) {
            add_bar(corner_of(board, first, 0.05F), size, mix(inks.glass, inks.ink, 0.1F));
            model.faces.back().only_in = scene::Detail::fine;
        }
    }
    std::ranges::reverse(model.faces);  // With the top drawn first, the depth test spares the rest.
    scene::Scenery scenery = scene::bake({&model, 1}, {});
    scenery.is_slow_to_fill = true;
    return scenery;
}

/// Three rows of three dots.
using Glyph = std::string_view;

/// By ItemKind.
constexpr std::array<Glyph, 6> item_glyphs{".#.#.#.#.", "#.#.#.#.#", "##.###..#",
                                           "####.#.#.", ".#.###.#.", "####.####"};

class Display {
public:
    Display(const scene::Stage& stage, const Board& board)
        : stage_(stage), board_(board), inks_(inks_of(stage.palette)) {}

    void add_glyph(Cell cell, Glyph glyph) const {
        for (int i = 0; i < 9; ++i) {
            const ivec2 at = middle_of(cell) + ivec2{i % 3 - 1, i / 3 - 1};
            if (glyph[i] == '#') light(at, at, inks_.ink);
        }
    }

    void add_wall(Cell cell) const { light(middle_of(cell) - 1, middle_of(cell) + 2, inks_.ink); }

    /// Snakes differ by the depth of their ink, and by spots.
    void add_snake(const Snake& snake, int index) const {
        const Colour ink = mix(inks_.ink, inks_.glass, index < 2 ? 0 : 0.45F);
        const auto middle = [&](int i) { return middle_of(snake.body[i].cell); };
        for (int first = 0, last = 0; last < snake.length(); ++last) {
            const bool ends = last + 1 == snake.length();
            const ivec2 gap = ends ? ivec2{0} : glm::abs(middle(last + 1) - middle(last));
            const bool joined = gap.x + gap.y == pitch;
            if (joined && (first == last || snake.body[last].turn == Turn{})) continue;
            light(glm::min(middle(first), middle(last)) - 1,
                  glm::max(middle(first), middle(last)) + 1, ink);
            first = joined ? last : last + 1;
        }
        for (int i = 1; index % 2 == 1 && i < snake.length(); ++i) clear(middle(i));

        const base::Point way = offset(snake.head().heading);
        const ivec2 side{way.y, way.x};
        clear(middle(0) + side);
        clear(middle(0) - side);
    }

private:
    ivec2 middle_of(Cell cell) const {
        const Spot spot = board_.spot_of(cell);
        return ivec2{spot.x, spot.y} * pitch + 1;
    }

    void add_dots(ivec2 first, ivec2 last, vec3 shift, Colour colour) const {
        const vec3 size = vec3{last.x - first.x + 1, 0, last.y - first.y + 1} * dot_size;
        stage_.add({.mesh = scene::Mesh::tile,
                    .at = corner_of(board_, first, 0) + size / 2.0F + shift,
                    .size = size,
                    .glow = 1,
                    .colour = colour});
    }

    /// Liquid crystal casts a faint shadow on the reflector behind it.
    void light(ivec2 first, ivec2 last, Colour ink) const {
        add_dots(first, last, {0, 0.02F, 0}, ink);
        add_dots(first, last, {0.06F, 0.005F, 0.06F}, mix(inks_.glass, scene::black, 0.18F));
    }

    void clear(ivec2 at) const { add_dots(at, at, {0, 0.035F, 0}, inks_.glass); }

    const scene::Stage& stage_;
    const Board& board_;
    Inks inks_;
};

}  // namespace

void draw_lcd_icon(const ui::Canvas& canvas, scene::Rect area) {
    constexpr std::array<std::string_view, 7> rows{"........#..", ".......#.#.", "..####..#..",
                                                   "..#..#.....", "..#..####..", "###........",
                                                   "..........."};
    const Inks inks = inks_of(canvas.palette());
    const vec2 dots{rows[0].size(), rows.size()};
    const float side = std::min(area.size.x / (dots.x + 1), area.size.y / (dots.y + 1));
    canvas.panel(area, inks.glass, 9);
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const vec2 corner = area.centre() + (vec2{x, y} - dots / 2.0F) * side;
            if (rows[y][x] == '#') canvas.panel({corner, vec2{0.9F * side}}, inks.ink, 0);
        }
    }
}

void draw_lcd(const scene::Stage& stage, const Round& round) {
    const State& state = round.state();
    const Board& board = *state.board;
    const int pixels_per_cell = stage.pixels_at(vec3{0});
    if (stage.scenery_cache != nullptr) {
        stage.frame.scenery = stage.scenery_cache->get(
            std::tuple{board.level().size, stage.palette.high_contrast, pixels_per_cell},
            [&] { return build_phone(board, inks_of(stage.palette), pixels_per_cell); });
    }
    stage.frame.sky = stage.palette.high_contrast
                          ? scene::Sky{}
                          : scene::Sky{rgb(0x303848), rgb(0x222836), rgb(0x161A24)};

    const Display display(stage, board);
    for (const Cell wall : state.walls) display.add_wall(wall);
    for (const Item& item : state.items) {
        display.add_glyph(item.cell,
                          item.locked ? "#.#####.#" : item_glyphs[static_cast<int>(item.kind)]);
    }
    for (int i = 0; i < state.snake_count(); ++i) {
        const Snake& snake = state.snakes[i];
        const bool is_gone =
            snake.crash && (!round.game().over() || snake.crash->step < state.steps);
        const auto crashed_at = round.moments(i).crashed_at;
        const bool blinks_off =
            snake.crash && crashed_at && !stage.reduced_motion &&
            static_cast<int>(stage.since(*crashed_at) * base::ticks_per_second) / blink_ticks % 2 ==
                1;
        if (!is_gone && !blinks_off) display.add_snake(snake, i);
    }
}

}  // namespace snake3d::snake
