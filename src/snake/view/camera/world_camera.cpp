#include "world_camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "camera_facing.hpp"
#include "snake3d/snake/view/board/board_space.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Viewpoint;

/// Angles are in degrees.
struct Framing {
    float tilt = 0;   ///< Of the eye toward the foot of the screen, which shows a second face,
    float slant = 0;  ///< and toward its right, which shows a third.
    float field_of_view = 0;
    float widest = 0;  ///< Cells from the middle of the window to its nearer edge.
    float steady = 0;  ///< Up to this radius a solid stays centred; a larger follows the head.
};

/// For each Viewpoint.
constexpr std::array<Framing, 3> framings{{
    {.tilt = 26, .slant = 22, .field_of_view = 24, .widest = 8.5F, .steady = 6.1F},
    {.field_of_view = 18, .widest = 11, .steady = 6.1F},
    {.tilt = 34, .field_of_view = 40, .widest = 5.5F},
}};

/// It is measured in steps, so the camera takes the same path at any pace.
struct Motion {
    float agility = 0;
    float top_speed = 0;  ///< Degrees a step.
    float slack = 0;      ///< Degrees.
};

constexpr Motion usual_motion{.agility = 1.3F, .top_speed = 52};
constexpr Motion reduced_motion{.agility = 1.2F, .top_speed = 40, .slack = 12};

/// Round an edge the mean view shows two faces already, and a tilt about that edge would hide one
/// of them. It is gone at this spread. A tilt the other way stays, and shows a third.
constexpr float spread_without_tilt = 0.7F;

/// Outside these, in cells a second, the camera would drag or whirl.
constexpr float least_pace = 3;
constexpr float most_pace = 12;

/// How far away a sphere just fills the window.
float distance_for(float radius, const Framing& framing, float aspect) {
    const float slope = std::tan(glm::radians(framing.field_of_view) / 2) * std::min(0.95F, aspect);
    return radius / std::sin(std::atan(slope));
}

glm::quat facing_in_play(const Round& round, Viewpoint viewpoint, const Framing& framing) {
    const Snake& snake = round.state().snakes.front();
    // A crashed snake's bearing has its last turn in it already.
    const Heading bearing =
        turned(snake.bearing, snake.crash ? Turn::none : round.course(0).through.turn);
    const CameraFacing mean =
        camera_facing(round, viewpoint == Viewpoint::chase ? Heading::up : bearing);
    const glm::vec2 share = glm::max(1.0F - mean.spread / spread_without_tilt, 0.0F);
    return mean.facing * scene::looking(glm::radians(framing.slant) * share.y,
                                        glm::radians(-framing.tilt) * share.x);
}

/// How far from its middle the camera must be to show all of a solid, clear of the scores and
/// cards.
float distance_to_fit(const Board& board, const scene::Camera& camera, float aspect) {
    const glm::vec2 slope = std::tan(camera.field_of_view / 2) * glm::vec2{0.72F * aspect, 0.85F};
    const int stride = 1 + board.cell_count() / 2000;  // A sample will do for a large one.
    float distance = 0;
    for (Cell cell = 0; cell < board.cell_count(); cell += stride) {
        const vec3 seen = glm::conjugate(camera.facing) * centre_of(board, cell);
        const glm::vec2 needed = glm::abs(glm::vec2{seen}) / slope + seen.z;
        distance = std::max({distance, needed.x, needed.y});
    }
    return distance;
}

}  // namespace

glm::quat arrow_frame(const State& state) {
    const Snake& snake = state.snakes.front();
    Pose up = snake.head().entering();
    up.heading = rotated(up.heading, -static_cast<int>(snake.bearing));
    return transform_of(*state.board, up).facing;
}

bool stands_still(const SnakeScene& scene) {
    return scene.waiting || scene.paused || scene.round.game().over();
}

glm::quat three_quarter_view() {
    return scene::looking(glm::radians(24.0F), glm::radians(34.0F));
}

scene::CameraTarget world_target(const SnakeScene& scene, vec3 head, Viewpoint viewpoint,
                                 float aspect) {
    const Round& round = scene.round;
    const Framing& framing = framings[static_cast<int>(viewpoint)];
    const Motion& motion = scene.reduced_motion ? reduced_motion : usual_motion;
    const float radius = glm::length(vector_of(round.state().board->solid()->size())) / 2;
    const float whole = radius + 0.6F;  // With what lies on it.
    const float centred = std::min(1.0F, std::pow(framing.steady / radius, 2.0F));
    const float pace = std::max(least_pace, round.pace() / 4.0F);

    scene::CameraTarget target{
        .camera = {.target = head * (1 - centred),
                   .facing = facing_in_play(round, viewpoint, framing),
                   .distance = distance_for(std::min(whole, framing.widest), framing, aspect),
                   .field_of_view = glm::radians(framing.field_of_view)},
        .fly_speed = 2 * std::min(whole, framing.widest),
        .agility = motion.agility * pace,
        .top_speed = glm::radians(motion.top_speed) * std::min(pace, most_pace),
        .slack = glm::radians(motion.slack),
        .whole_distance = distance_for(whole, framing, aspect),
        .subject = stands_still(scene) ? std::nullopt : std::optional(head),
        .aspect = aspect,
        .free_orbit = stands_still(scene)};

    // The swoop from a view of the whole world is motion that play does not need.
    const bool opening = scene.waiting && round.game().steps() == 0 && !scene.reduced_motion;
    if (opening && viewpoint == Viewpoint::classic) {
        target.camera.target = vec3{0};
        target.camera.facing = arrow_frame(round.state()) * three_quarter_view();
        target.camera.distance = distance_to_fit(*round.state().board, target.camera, aspect);
    }
    return target;
}

}  // namespace snake3d::snake
