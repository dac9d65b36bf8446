// The camera on a solid. docs/camera.md gives the reasons for its design.
#pragma once

#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

/// `head` is where the first snake's head is drawn.
scene::CameraTarget world_target(const SnakeScene& scene, glm::vec3 head,
                                 scene::Viewpoint viewpoint, float aspect);

/// From the front, the right and above, when the ground's normal is y and the up arrow leads to -z.
glm::quat three_quarter_view();

}  // namespace snake3d::snake
