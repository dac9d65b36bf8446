// The camera on a solid. docs/camera.md gives the reasons for its design.
#pragma once

#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

/// `head` is where the first snake's head is drawn.
scene::CameraTarget world_target(const SnakeScene& scene, glm::vec3 head,
                                 scene::Viewpoint viewpoint, float aspect);

/// Turns y to the normal of the first snake's ground, and -z to where its up arrow leads.
glm::quat arrow_frame(const State& state);

/// Whether the player is free to look all round the solid.
bool stands_still(const SnakeScene& scene);

/// From the front, the right and above.
glm::quat three_quarter_view();

}  // namespace snake3d::snake
