// What stands still: the ground, walls and portals.
#include <string>

#include "snake3d/snake/rules/cube.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Mesh;
using scene::Texture;

constexpr float wall_height = 0.5F;

void add_cube_ground(const scene::Stage& stage, const Board& board) {
    const float edge = board.width();
    const scene::Paint& ground = stage.palette.ground;
    for (int face = 0; face < std::ssize(faces); ++face) {
        for (const Heading heading : all_headings) {
            Transform transform = transform_of(board, {face * board.width() * board.width(),
                                                       heading, static_cast<std::uint8_t>(face)});
            transform.at = transform.up() * edge / 2.0F;
            if (heading == Heading::up) {
                stage.add({.mesh = Mesh::tile,
                           .texture = stage.palette.ground_texture,
                           .at = transform.at,
                           .facing = transform.facing,
                           .size = {edge, 0, edge}},
                          ground);
            }
            // A sunlit seam along each edge keeps the faces apart to the eye.
            constexpr float seam = 0.07F;
            stage.add({.mesh = Mesh::tile,
                       .at = transform.at + transform.facing * vec3{0, 0.008F, (seam - edge) / 2},
                       .facing = transform.facing,
                       .size = {edge + 0.016F, 0, seam + 0.016F},
                       .glow = 0.3F,
                       .colour = mix(ground.accent, stage.palette.rim.accent, 0.4F)});
        }
    }
    // The sun goes round with the camera, so that no face is played in the dark.
    stage.frame.sun = stage.frame.camera.facing * glm::normalize(vec3{-0.1F, 0.35F, 1});
    // Its shadow, far below on the screen, shows that it floats.
    const glm::quat& view = stage.frame.camera.facing;
    stage.add({.mesh = Mesh::patch,
               .at = view * vec3{0, -0.89F * edge, -edge},
               .facing = view * scene::looking(0, glm::radians(-1.0F)),
               .size = {0.9F * edge, 0, 0.9F * edge},
               .bevel = 0.6F * edge,
               .colour = stage.palette.shadow});
    stage.frame.focus = vec3{0};
    stage.frame.focus_radius = edge * 0.87F + 1;
}

void add_walls(const scene::Stage& stage, const Level& level) {
    for (const CellBlock& block : wall_blocks(level)) {
        const vec3 at = centre_of(level.size, block.corner, block.span);
        const vec3 size{block.span.width, wall_height, block.span.height};
        if (!stage.projection.sees(at, glm::length(size) / 2 + 1)) continue;
        add_with_shadow(stage, {.texture = Texture::stone, .at = at, .size = size, .bevel = 0.07F},
                        stage.palette.wall);
    }
}

/// A hole in the ground with its number in it; a one-way exit is a ring that bears the number.
void add_portal(const scene::Stage& stage, const ui::Canvas& canvas, const Level& level,
                const Portal& portal) {
    const scene::Colour colour = portal_colour(stage.palette, portal);
    const auto add_number = [&](vec3 at, float span, const std::string& text) {
        const auto pixel = visible_pixel(stage, {at}, 0);
        const float pixels = stage.projection.scale_at(at) * canvas.size().y * span * 0.55F;
        if (!pixel || pixels < 7) return;
        canvas.text(text, *pixel, {pixels / canvas.unit(), scene::white, ui::Align::centre});
    };

    const float span = portal.span;
    const vec3 at = centre_of(level.size, portal.corner, {portal.span, portal.span});
    stage.add({.mesh = Mesh::disc,
               .at = at + vec3{0, 0.02F, 0},
               .size = {span * 0.86F, 0, span * 0.86F},
               .glow = 1,
               .colour = mix(colour, scene::black, 0.8F)});
    add_ring(stage, at, scene::upright, span * 1.08F, span * 0.22F, colour);
    add_number(at, span, std::to_string(portal.label));
    if (portal.two_way) return;

    const vec3 exit = centre_of(level.size, portal.exit, {1, 1});
    add_ring(stage, exit, scene::upright, 1.1F, 0.2F, colour);
    add_number(exit, 1, std::to_string(portal.label));
}

}  // namespace

scene::Colour portal_colour(const scene::Palette& palette, const Portal& portal) {
    return palette.toys[(portal.label + 2) % palette.toys.size()];
}

std::vector<CellBlock> wall_blocks(const Level& level) {
    std::vector<CellBlock> blocks;
    std::vector<int> block_above(level.size.width, -1);  // By the column in which it starts.
    for (auto wall = level.walls.begin(); wall != level.walls.end();) {
        CellBlock run{*wall, {0, 1}};
        while (wall != level.walls.end() &&
               *wall == base::Point{run.corner.x + run.span.width, run.corner.y}) {
            ++run.span.width;
            ++wall;
        }
        int& above = block_above[run.corner.x];
        if (above >= 0 && blocks[above].span.width == run.span.width &&
            blocks[above].corner.y + blocks[above].span.height == run.corner.y) {
            ++blocks[above].span.height;
        } else {
            above = static_cast<int>(blocks.size());
            blocks.push_back(run);
        }
    }
    return blocks;
}

std::optional<glm::vec2> visible_pixel(const scene::Stage& stage, const Transform& transform,
                                       float height) {
    const vec3 to_eye = glm::normalize(stage.frame.camera.eye() - transform.at);
    if (glm::dot(to_eye, transform.up()) < 0.03F) return std::nullopt;
    const auto pixel = stage.projection.pixel_of(transform.at + transform.up() * height);
    if (!pixel || !scene::Rect{{0, 0}, stage.frame.size}.contains(*pixel)) return std::nullopt;
    return pixel;
}

void add_board(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board) {
    if (board.shape() == Shape::cube) {
        add_cube_ground(stage, board);
        return;
    }
    add_slab(stage, {board.width(), board.height()},
             board.shape() == Shape::walled ? scene::Edge::rim : scene::Edge::open);
    add_walls(stage, board.level());
    for (const Portal& portal : board.level().portals) {
        add_portal(stage, canvas, board.level(), portal);
    }
}

}  // namespace snake3d::snake
