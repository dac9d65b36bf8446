// A round of Snake in, a frame out.
#pragma once

#include <span>

#include "snake3d/snake/round.hpp"
#include "snake3d/view/canvas.hpp"
#include "snake3d/view/stage.hpp"

namespace snake3d::view {

struct SnakeScene {
    const snake::Round& round;
    const snake::Setup& setup;
    std::span<const snake::Cell> planned_path;
    bool names_shown = false;  ///< Tags each of several snakes, before they move.
};

void draw_snake(const Stage& stage, const Canvas& canvas, const SnakeScene& scene);

/// `now` is the round's clock in seconds.
scene::Shot snake_shot(const SnakeScene& scene, double now, Viewpoint viewpoint, float aspect);

/// Such as "Player 2" or "Rival".
std::string snake_name(const snake::Setup& setup, int snake);

/// The retro snake blinks after a crash, changing this often.
inline constexpr int blink_ticks = 44;

}  // namespace snake3d::view
