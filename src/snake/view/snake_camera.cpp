// How the camera frames each board.
#include <cmath>

#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using glm::vec3;

constexpr int largest_side_in_view = 40;
constexpr vec2 cells_in_view{22, 16};
constexpr float largest_edge_in_view = 10;

/// How far to lean from looking straight at the head's face, in degrees to the right and up.
/// `place` is the head's on that face, from -1 to 1, and `way` its direction.
vec2 lean_toward(vec2 place, vec2 way, float lead) {
    // Half of the roll over an edge is done before it; leading shows the next face sooner still.
    const vec2 along = way * (45 * glm::dot(way, place) + lead);
    // A slant across the head's way keeps a second face in view, so the cube never looks flat.
    const vec2 across = (1.0F - glm::abs(way)) * (28.0F * place + 12.0F * (1.0F - glm::abs(place)));
    return along + across;
}

/// The cube turns under the head, so that the head's bearing is its direction on screen.
scene::CameraTarget cube_target(const Round& round, vec3 head, scene::Viewpoint viewpoint,
                                float aspect) {
    const Board& board = *round.state().board;
    const Snake& snake = round.state().snakes.front();
    const Segment through = round.course(0).through;
    const Heading leaving = turned(through.heading, through.turn);
    const Heading screen_up =
        viewpoint == scene::Viewpoint::chase
            ? leaving
            : rotated(turned(through.heading, snake.head().turn), -static_cast<int>(snake.bearing));
    const glm::quat face = transform_of(board, {through.cell, screen_up}).facing *
                           scene::looking(0, glm::radians(90.0F));

    // A large cube is seen from closer than all of it would need, and nearer the head.
    const float half = board.width() / 2.0F;
    const float in_view = std::min(1.0F, largest_edge_in_view / board.width());
    const float radius = half * in_view * 1.56F + 0.3F;
    const float field_of_view = glm::radians(18.0F);
    const float opening = std::atan(std::tan(field_of_view / 2) * std::min(0.95F, aspect));

    // The camera trails a quick snake, so it aims further ahead of one.
    const float edges_per_second = round.pace() / 4.0F / (board.width() * in_view);
    const float agility = std::max(3.0F, 6 * edges_per_second);
    const float lead =
        viewpoint == scene::Viewpoint::top ? 0 : 15 + 70 * edges_per_second / agility;

    const glm::quat to_face = glm::conjugate(face);
    const vec2 way{to_face * transform_of(board, {through.cell, leaving}).forward()};
    const vec2 lean = glm::radians(lean_toward(vec2{to_face * head} / half, way, lead));
    const glm::quat sideways = glm::angleAxis(lean.x, vec3{0, 1, 0});
    const glm::quat upward = glm::angleAxis(-lean.y, vec3{1, 0, 0});
    const glm::quat roll = std::abs(way.x) > 0.5F ? sideways * upward : upward * sideways;
    return {.camera = {.target = head * (1 - in_view),
                       .facing = face * roll,
                       .distance = radius / std::sin(opening),
                       .field_of_view = field_of_view},
            .fly_speed = radius * 2,
            .agility = agility,
            .core_radius = radius};
}

}  // namespace

bool needs_following(const SnakeScene& scene) {
    const Board& board = *scene.round.state().board;
    return scene.round.game().rules().people == 1 && scene.look != Look::retro &&
           std::max(board.width(), board.height()) > largest_side_in_view;
}

scene::CameraTarget camera_target(const SnakeScene& scene, double now, scene::Viewpoint viewpoint,
                                  float aspect) {
    const Round& round = scene.round;
    const vec3 head = SnakePath(round, 0, now).head().at;
    const Board& board = *round.state().board;
    if (board.shape() == Shape::cube) return cube_target(round, head, viewpoint, aspect);

    const vec2 size{board.width(), board.height()};
    const bool flat = scene.look == Look::retro && viewpoint == scene::Viewpoint::top;
    scene::CameraTarget target = scene::slab_target(size, viewpoint, aspect, flat);
    const float cells_per_second = round.pace() / 4.0F;
    if (viewpoint == scene::Viewpoint::chase) {
        const Segment through = round.course(0).through;
        const Transform ahead = transform_of(*round.state().board,
                                             {through.cell, turned(through.heading, through.turn)});
        target.camera = {.target = head + ahead.forward() * 1.5F,
                         .facing = ahead.facing * scene::looking(0, glm::radians(40.0F)),
                         .distance = 10 / std::min(aspect, 1.0F),
                         .field_of_view = glm::radians(50.0F)};
        target.agility = std::max(5.0F, cells_per_second);
    } else if (viewpoint == scene::Viewpoint::classic && needs_following(scene)) {
        const vec2 window = glm::min(size, cells_in_view);
        const vec2 slack = (size - window * 0.7F) / 2.0F;
        target.camera = scene::slab_target(window, viewpoint, aspect).camera;
        target.camera.target += glm::clamp(head, {-slack.x, 0, -slack.y}, {slack.x, 0, slack.y});
        target.agility = std::max(3.0F, cells_per_second / 2);
    }
    return target;
}

}  // namespace snake3d::snake
