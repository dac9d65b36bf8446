// How the camera frames each board.
#include <cmath>

#include "snake_parts.hpp"

namespace snake3d::view {
namespace {

using glm::vec2;
using glm::vec3;

constexpr int largest_side_in_view = 40;
constexpr vec2 cells_in_view{22, 16};
constexpr float largest_edge_in_view = 13;

/// The cube turns under the head, so that the head's bearing is its direction on screen.
scene::Shot cube_shot(const snake::Round& round, vec3 head, Viewpoint viewpoint, float aspect) {
    const snake::Board& board = *round.position().board;
    const snake::Snake& snake = round.position().snakes.front();
    const snake::Segment through = round.course(0).through;
    const snake::Heading leaving = turned(through.heading, through.turn);
    const snake::Heading screen_up =
        viewpoint == Viewpoint::chase
            ? leaving
            : rotated(through.heading,
                      -static_cast<int>(snake.bearing) + static_cast<int>(snake.head().turn));
    const glm::quat face = footing_of(board, {through.cell, screen_up}).facing *
                           scene::looking(0, glm::radians(90.0F));

    // Leaning toward where the head is going shows the next face well before it is reached.
    const float half = board.width() / 2.0F;
    const vec2 place = vec2{glm::conjugate(face) * head} / half;
    const vec2 way =
        vec2{glm::conjugate(face) * footing_of(board, {through.cell, leaving}).forward()};
    const vec2 along = way * glm::dot(way, place);
    // A slant across its way keeps a second face in view, so that the cube never looks flat.
    const vec2 slant = way * 16.0F + (1.0F - glm::abs(way)) * 11.0F;
    const vec2 lean = glm::radians(along * 45.0F + (place - along) * 25.0F +
                                   (viewpoint == Viewpoint::top ? vec2{0} : slant));
    const glm::quat across = glm::angleAxis(lean.x, vec3{0, 1, 0});
    const glm::quat over = glm::angleAxis(-lean.y, vec3{1, 0, 0});

    // A large cube is seen from closer than all of it would need, and nearer the head.
    const float in_view = std::min(1.0F, largest_edge_in_view / board.width());
    const float radius = half * in_view * 1.56F + 0.3F;
    const float field_of_view = glm::radians(18.0F);
    const float opening = std::atan(std::tan(field_of_view / 2) * std::min(0.95F, aspect));
    return {.camera = {.target = head * (1 - in_view),
                       .facing = face * (std::abs(way.x) > 0.5F ? across * over : over * across),
                       .distance = radius / std::sin(opening),
                       .field_of_view = field_of_view},
            .fly_speed = 2 * half,
            .agility = std::max(3.0F, 4.5F * round.pace() / 4 / (board.width() * in_view)),
            .core_radius = radius};
}

}  // namespace

bool needs_following(const snake::Setup& setup) {
    return setup.players == 1 && setup.mode != snake::Mode::retro &&
           std::max(setup.size.width, setup.size.height) > largest_side_in_view;
}

scene::Shot snake_shot(const SnakeScene& scene, double now, Viewpoint viewpoint, float aspect) {
    const snake::Round& round = scene.round;
    const SnakePath path(round, 0, now, true);
    const vec3 head = path.along(0, path.head_arc()).at;
    if (scene.setup.mode == snake::Mode::cube) return cube_shot(round, head, viewpoint, aspect);

    const vec2 size{scene.setup.size.width, scene.setup.size.height};
    const bool flat = scene.setup.mode == snake::Mode::retro && viewpoint == Viewpoint::top;
    scene::Shot shot = slab_shot(size, viewpoint, aspect, flat);
    const float cells_per_second = round.pace() / 4.0F;
    if (viewpoint == Viewpoint::chase) {
        const snake::Segment through = round.course(0).through;
        const Footing ahead = footing_of(*round.position().board,
                                         {through.cell, turned(through.heading, through.turn)});
        shot.camera = {.target = head + ahead.forward() * 1.5F,
                       .facing = ahead.facing * scene::looking(0, glm::radians(40.0F)),
                       .distance = 10 / std::min(aspect, 1.0F),
                       .field_of_view = glm::radians(50.0F)};
        shot.agility = std::max(5.0F, cells_per_second);
    } else if (viewpoint == Viewpoint::classic && needs_following(scene.setup)) {
        const vec2 window = glm::min(size, cells_in_view);
        const vec2 slack = (size - window * 0.7F) / 2.0F;
        shot.camera = slab_shot(window, viewpoint, aspect).camera;
        shot.camera.target += glm::clamp(head, {-slack.x, 0, -slack.y}, {slack.x, 0, slack.y});
        shot.agility = std::max(3.0F, cells_per_second / 2);
    }
    return shot;
}

}  // namespace snake3d::view
