// Which way a camera should face to show the ground round a head on a solid.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "snake3d/snake/rules/round.hpp"

namespace snake3d::snake {

struct CameraFacing {
    glm::quat facing{1, 0, 0, 0};
    /// How far the views differ from their mean, roughly in radians: about the screen's x axis, as
    /// at an edge above or below the head, and about its y axis.
    glm::vec2 spread{0};
};

/// Each cell has a view from straight above in which the arrows are true. This is the mean of those
/// of the cells that the first snake may soon be in, weighed by how soon and how likely that is.
/// So it rounds off edges, and takes a stair for a slope. `bearing` is how the course shows now.
CameraFacing camera_facing(const Round& round, Heading bearing);

}  // namespace snake3d::snake
