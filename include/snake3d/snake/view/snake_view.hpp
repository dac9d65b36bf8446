// A round of Snake in, a frame out.
#pragma once

#include <vector>

#include "snake3d/scene/frame/stage.hpp"
#include "snake3d/snake/rules/round.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::snake {

struct SnakeScene {
    const Round& round;
    Look look{};
    std::vector<Cell> planned_path;
    bool waiting = false;  ///< Before the first move.
    bool paused = false;
    bool reduced_motion = false;
    int skin = 0;  ///< The first player's, in `skins`.
};

void draw_snake(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene);

/// `now` is the round's clock in seconds.
scene::CameraTarget camera_target(const SnakeScene& scene, double now, scene::Viewpoint viewpoint,
                                  float aspect);

/// Whether that snake is the only person's.
inline bool is_you(const Game& game, int snake) {
    return snake == 0 && game.rules().people == 1;
}
/// Such as "Player 2" or "Rival".
std::string snake_name(const Game& game, int snake);

/// The retro snake blinks after a crash, changing this often.
inline constexpr int blink_ticks = 44;

}  // namespace snake3d::snake
