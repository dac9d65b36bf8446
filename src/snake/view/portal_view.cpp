#include "portal_view.hpp"

#include <cmath>
#include <glm/gtc/constants.hpp>
#include <string>

#include "snake3d/snake/view/board_space.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;

/// The middle of a square of cells.
Transform place_of(const Board& board, Spot corner, int span) {
    const Cell cell = board.cell_at(corner);
    Transform place = transform_of(board, {cell, Heading::up, board.ground_of(cell)});
    place.at += vec3{span - 1, 0, span - 1} / 2.0F;
    return place;
}

/// A flat band between two circles. It may twist on its way in.
void add_band(scene::Model& model, const Transform& place, glm::vec2 radii, float twist,
              scene::Colour even, scene::Colour odd) {
    constexpr int sides = 16;
    const auto corner = [&](float side, float radius) {
        return place.at +
               place.facing * scene::clockwise(-4 * side / sides) * vec3{0, 0.02F, radius};
    };
    for (int i = 0; i < sides; ++i) {
        model.faces.push_back({{corner(i, radii.x), corner(i + 1, radii.x),
                                corner(i + 1 + twist, radii.y), corner(i + twist, radii.y)},
                               {i % 4 < 2 ? even : odd, {}, true}});
    }
}

void add_number(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board,
                const Transform& place, int span, int label) {
    const auto pixel = visible_pixel(stage, place, 0);
    const float pixels = stage.projection.scale_at(place.at) * canvas.size().y * span * 0.4F;
    // Text is drawn over everything, so on a world it could show through the solid.
    if (!pixel || pixels < 7 || board.solid() != nullptr) return;
    canvas.text(std::to_string(label), *pixel,
                {pixels / canvas.unit(), scene::white, ui::Align::centre});
}

}  // namespace

scene::Colour portal_colour(const scene::Palette& palette, const Portal& portal) {
    return palette.toys[(portal.label + 2) % palette.toys.size()];
}

void add_portal_wells(scene::Model& model, const scene::Land& land, const Board& board) {
    for (const Portal& portal : board.level().portals) {
        const Transform place = place_of(board, portal.corner, portal.span);
        const scene::Colour colour = portal_colour(land.palette, portal);
        const auto dimmed = [&](float amount) { return mix(colour, scene::rgb(0x100828), amount); };
        const float radius = portal.span * 0.5F;
        const scene::Colour bright = mix(colour, scene::white, 0.6F);
        add_band(model, place, glm::vec2{1, 0.84F} * radius, 0, bright, bright);
        add_band(model, place, glm::vec2{0.84F, 0.64F} * radius, 1, colour, dimmed(0.3F));
        add_band(model, {place.at, place.facing * scene::clockwise(-0.25F)},
                 glm::vec2{0.64F, 0.44F} * radius, 1, dimmed(0.4F), dimmed(0.65F));
        add_band(model, place, {0.44F * radius, 0}, 0, dimmed(0.9F), dimmed(0.9F));
        // The stones are at the corners, out of the snake's way. As many as the label are tall.
        for (int i = 0; i < 4; ++i) {
            const glm::quat facing = place.facing * scene::clockwise(i + 0.5F);
            const vec3 foot = place.at + facing * vec3{0, 0, 0.1F - radius * 1.3F};
            const bool tall = board.solid() != nullptr && i <= (portal.label - 1) % 4;
            model.add_box({foot, {0.17F, tall ? 0.6F : 0.3F, 0.17F}, 1.1F, 0.07F, facing},
                          {colour, {}, true});
        }
        model.lamps.push_back({place.at + place.up() * 0.3F, colour, radius + 1});
        if (!portal.two_way) {
            add_band(model, place_of(board, portal.exit, 1), {0.5F, 0.38F}, 0, colour, bright);
        }
    }
}

void add_portals(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board) {
    for (const Portal& portal : board.level().portals) {
        const Transform place = place_of(board, portal.corner, portal.span);
        add_number(stage, canvas, board, place, portal.span, portal.label);
        if (!portal.two_way) {
            add_number(stage, canvas, board, place_of(board, portal.exit, 1), 1, portal.label);
        }
        if (stage.reduced_motion || !stage.projection.sees(place.at, portal.span)) continue;

        const scene::Colour light = mix(portal_colour(stage.palette, portal), scene::white, 0.6F);
        for (int spark = 0; spark < 5; ++spark) {
            const float phase = std::fmod(stage.now * 0.6 + spark / 5.0, 1.0);
            const glm::quat facing = place.facing * scene::clockwise(spark * 1.6F + 3 * phase);
            const vec3 path{0, 0.06F + 0.5F * phase * phase, portal.span * (0.46F - 0.2F * phase)};
            stage.add({.mesh = scene::Mesh::box,
                       .at = place.at + facing * path,
                       .facing = facing,
                       .size = vec3{0.005F + 0.1F * std::sin(phase * glm::pi<float>())},
                       .glow = 1,
                       .colour = light,
                       .accent = light});
        }
    }
}

}  // namespace snake3d::snake
