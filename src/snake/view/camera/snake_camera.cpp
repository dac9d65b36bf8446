// How the camera frames each board.
#include <algorithm>

#include "snake3d/snake/view/board/board_space.hpp"
#include "snake3d/snake/view/camera/sight.hpp"
#include "snake_parts.hpp"
#include "world_camera.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using glm::vec3;

constexpr int largest_side_in_view = 40;
constexpr vec2 cells_in_view{22, 16};

}  // namespace

bool needs_following(const SnakeScene& scene) {
    const Board& board = *scene.round.state().board;
    return board.solid() == nullptr && scene.round.game().rules().people == 1 &&
           scene.look != Look::retro &&
           std::max(board.width(), board.height()) > largest_side_in_view;
}

scene::CameraTarget camera_target(const SnakeScene& scene, double now, scene::Viewpoint viewpoint,
                                  float aspect) {
    const Round& round = scene.round;
    const Board& board = *round.state().board;
    vec3 head = head_middle(round, now);
    if (board.solid() != nullptr) return world_target(scene, head, viewpoint, aspect);
    head.y = 0;

    const vec2 size{board.width(), board.height()};
    const bool flat = scene.look == Look::retro && viewpoint == scene::Viewpoint::top;
    scene::CameraTarget target = scene::slab_target(size, viewpoint, aspect, flat);
    target.aspect = aspect;
    const float cells_per_second = round.pace() / 4.0F;
    // People who share the screen must all be in sight, so they get a low view of the whole board.
    if (viewpoint == scene::Viewpoint::chase && round.game().rules().people == 1) {
        const Transform ahead = transform_of(board, round.course(0).through.leaving());
        target.camera = {.target = head + ahead.forward() * 1.5F,
                         .facing = ahead.facing * scene::looking(0, glm::radians(40.0F)),
                         .distance = 10 / std::min(aspect, 1.0F),
                         .field_of_view = glm::radians(50.0F)};
        target.agility = std::max(5.0F, cells_per_second);
        target.subject = head;
    } else if (viewpoint == scene::Viewpoint::classic && needs_following(scene)) {
        const vec2 window = glm::min(size, cells_in_view);
        const vec2 slack = (size - window * 0.7F) / 2.0F;
        target.camera = scene::slab_target(window, viewpoint, aspect).camera;
        target.camera.target += glm::clamp(head, {-slack.x, 0, -slack.y}, {slack.x, 0, slack.y});
        target.agility = std::max(3.0F, cells_per_second / 2);
        target.subject = head;
    }
    return target;
}

}  // namespace snake3d::snake
