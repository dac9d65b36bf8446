// A portal is a well with a whirl of light in it, and a number at the bottom.
#include <array>
#include <cmath>
#include <string_view>

#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/snake/view/board/board_space.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;

/// The middle of a square of cells.
Transform place_of(const Board& board, Spot corner, int span) {
    Transform place = ground_under(board, board.cell_at(corner));
    place.at += vec3{span - 1, 0, span - 1} / 2.0F;
    return place;
}

/// A circle round a portal's middle.
struct Loop {
    float radius = 0;
    float height = 0.02F;
    int twist = 0;
};

void add_band(scene::Geometry& model, const Transform& place, Loop outer, Loop inner,
              scene::Colour even, scene::Colour odd) {
    const auto add = [&](int sides) {
        const auto corner = [&](int side, Loop loop) {
            const glm::quat turn = scene::clockwise(-4.0F * side / sides - loop.twist / 4.0F);
            return place.at + place.facing * turn * vec3{0, loop.height, loop.radius};
        };
        for (int i = 0; i < sides; ++i) {
            model.faces.push_back(
                {{corner(i, outer), corner(i + 1, outer), corner(i + 1, inner), corner(i, inner)},
                 {i * 8 / sides % 2 == 0 ? even : odd, {}, true}});
        }
    };
    model.only_in(scene::Detail::fine, [&] { add(16); });
    model.only_in(scene::Detail::coarse, [&] { add(8); });
}

/// The last digit of a label, as on a calculator.
void add_number(scene::Geometry& model, const Transform& place, float height, int label) {
    // The segments of each digit, and where each segment lies, in thirds and fifths.
    constexpr std::array<std::string_view, 10> digits{
        "abcdef", "hi", "abged", "abgcd", "fgbc", "afgcd", "afgedc", "abc", "abcdefg", "abcdfg"};
    constexpr std::array<glm::vec4, 9> segments{{{0, 0, 3, 1},
                                                 {2, 0, 3, 3},
                                                 {2, 2, 3, 5},
                                                 {0, 4, 3, 5},
                                                 {0, 2, 1, 5},
                                                 {0, 0, 1, 3},
                                                 {0, 2, 3, 3},
                                                 {1, 0, 2, 5},
                                                 {0.2F, 0.4F, 1, 1.4F}}};
    const auto corner = [&](float x, float y) {
        return place.at +
               place.facing * vec3{(x - 1.5F) * height / 5, 0.04F, (y - 2.5F) * height / 5};
    };
    for (const char name : digits[label % 10]) {
        const glm::vec4 s = segments[name - 'a'];
        model.faces.push_back(
            {{corner(s.x, s.w), corner(s.z, s.w), corner(s.z, s.y), corner(s.x, s.y)},
             {scene::white, {}, true}});
    }
}

}  // namespace

scene::Colour portal_colour(const scene::Palette& palette, const Portal& portal) {
    return palette.toys[(portal.label + 2) % palette.toys.size()];
}

void add_portal_wells(scene::Geometry& model, const scene::Land& land, const Board& board) {
    for (const Portal& portal : board.level().portals) {
        const Transform place = place_of(board, portal.corner, portal.span);
        const scene::Colour colour = portal_colour(land.palette, portal);
        const auto dimmed = [&](float amount) { return mix(colour, scene::rgb(0x100828), amount); };
        const float radius = portal.span * 0.5F;
        const scene::Colour bright = mix(colour, scene::white, 0.6F);
        const Loop kerb{1.04F * radius, 0.12F};
        const Loop mouth{0.86F * radius, 0.12F};
        const Loop throat{0.58F * radius, 0.02F, 1};
        model.only_in(scene::Detail::fine, [&] {
            add_band(model, place, {1.1F * radius, 0}, kerb, dimmed(0.4F), dimmed(0.4F));
        });
        add_band(model, place, kerb, mouth, bright, bright);
        add_band(model, place, mouth, throat, colour, dimmed(0.4F));
        add_band(model, place, throat, {}, dimmed(0.88F), dimmed(0.88F));
        add_number(model, place, 0.84F * radius, portal.label);
        model.lamps.push_back({place.at + place.up() * 0.3F, colour, radius + 1});
        if (portal.two_way) continue;

        const Transform exit = place_of(board, portal.exit, 1);
        add_band(model, exit, {0.5F}, {0.38F}, colour, bright);
        add_band(model, exit, {0.38F}, {}, dimmed(0.4F), dimmed(0.4F));
        add_number(model, exit, 0.45F, portal.label);
    }
}

void add_portal_lights(const scene::Stage& stage, const Board& board) {
    for (const Portal& portal : board.level().portals) {
        const Transform place = place_of(board, portal.corner, portal.span);
        if (stage.reduced_motion || !stage.projection.sees(place.at, portal.span)) continue;

        const scene::Colour light = mix(portal_colour(stage.palette, portal), scene::white, 0.6F);
        // A ring of light is drawn in, again and again.
        const float pull = std::fmod(stage.now * 0.7, 1.0);
        add_ring(stage, place.at + place.up() * 0.11F, place.facing,
                 portal.span * (1.5F - 0.7F * pull), 0.14F,
                 faded(light, 0.8F * scene::pulse(pull)));
        for (int spark = 0; spark < 3; ++spark) {
            const float phase = std::fmod(stage.now * 0.6 + spark / 3.0, 1.0);
            const glm::quat facing = place.facing * scene::clockwise(spark * 1.6F + 3 * phase);
            const vec3 path{0, 0.06F + 0.5F * phase * phase, portal.span * (0.46F - 0.2F * phase)};
            stage.add({.mesh = scene::Mesh::box,
                       .at = place.at + facing * path,
                       .facing = facing,
                       .size = vec3{0.005F + 0.1F * scene::pulse(phase)},
                       .glow = 1,
                       .colour = light});
        }
    }
}

}  // namespace snake3d::snake
