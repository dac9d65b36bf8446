// The place in which a round is played.
#include <algorithm>
#include <memory>
#include <utility>

#include "snake3d/scene/scenery/ambience.hpp"
#include "snake3d/scene/scenery/island.hpp"
#include "snake_parts.hpp"
#include "world_scenery.hpp"

namespace snake3d::snake {
namespace {

/// Each round has a board of its own, but the same level needs no new scenery.
struct SceneryKey {
    const scene::Land* land;
    std::shared_ptr<const Board> board;

    bool operator==(const SceneryKey& other) const {
        return land == other.land &&
               (board == other.board ||
                (board->shape() == other.board->shape() && board->level() == other.board->level()));
    }
};

scene::Scenery build_scenery(const scene::Land& land, const Board& board) {
    scene::Geometry model = board.solid() != nullptr ? world_model(land, board) : scene::Geometry{};
    add_portal_wells(model, land, board);
    if (board.solid() != nullptr) return scene::bake({&model, 1}, all_round(land.light));

    scene::Clearing clearing{
        {board.width(), board.height()},
        board.shape() == Shape::walled ? scene::Edge::rim : scene::Edge::wrapping};
    for (const Spot wall : board.level().walls) clearing.walls.emplace_back(wall.x, wall.y);
    for (const Portal& portal : board.level().portals) {
        for (const Spot cell : portal.cells()) clearing.holes.emplace_back(cell.x, cell.y);
    }
    return build_island(land, clearing, std::move(model));
}

void add_air_round(const scene::Stage& stage, const Solid& solid) {
    scene::Frame& frame = stage.frame;
    const float radius = glm::length(glm::vec3{solid.size().x, solid.size().y, solid.size().z}) / 2;
    // For what moves, the sun goes round with the camera: no snake is played in the dark.
    frame.sun = frame.camera.facing * glm::normalize(glm::vec3{-0.3F, 0.45F, 1});
    frame.shows_relief = !stage.palette.high_contrast;
    const bool all_in_view = radius < frame.camera.distance;
    frame.focus = all_in_view ? glm::vec3{0} : frame.camera.target;
    frame.focus_radius = std::min(radius, frame.camera.distance) + 1;
    add_circling_clouds(stage, radius);
}

}  // namespace

void add_board(const scene::Stage& stage, const State& state) {
    const Board& board = *state.board;
    const scene::Land* land = stage.palette.land;
    if (stage.scenery_cache != nullptr) {
        stage.frame.scenery = stage.scenery_cache->get(SceneryKey{land, state.board},
                                                       [&] { return build_scenery(*land, board); });
    }
    if (board.solid() != nullptr) {
        add_air_round(stage, *board.solid());
    } else {
        add_ambience(stage);
        focus_on_slab(stage, {board.width(), board.height()});
    }
    add_portal_lights(stage, board);
}

}  // namespace snake3d::snake
