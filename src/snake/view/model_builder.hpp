// Builds a thing out of meshes, each placed in the thing's own space.
#pragma once

#include <algorithm>

#include "snake3d/scene/frame/stage.hpp"
#include "snake3d/scene/frame/transform.hpp"

namespace snake3d::snake {

class ModelBuilder {
public:
    /// `stretch` scales the whole along its own axes, for squash and stretch.
    ModelBuilder(const scene::Stage& stage, const scene::Transform& place, glm::vec3 stretch)
        : stage_(&stage), place_(place), stretch_(stretch) {}

    /// A part of it that has an origin, a facing and a scale of its own.
    ModelBuilder joint(glm::vec3 at, const glm::quat& facing = scene::upright,
                       float scale = 1) const {
        ModelBuilder part = *this;
        part.joint_ = {joint_.at + joint_.facing * at * scale_, joint_.facing * facing};
        part.scale_ *= scale;
        return part;
    }

    /// A mesh that stands on `part.at`.
    void add(scene::Instance part) const {
        const ModelBuilder placed = joint(part.at, part.facing);
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 along{0};
            along[axis] = scale_;
            part.size[axis] *= glm::length(stretch_ * (placed.joint_.facing * along));
        }
        part.bevel *= scale_ * std::min({stretch_.x, stretch_.y, stretch_.z});
        part.at = place_.at + place_.facing * (stretch_ * placed.joint_.at);
        part.facing = place_.facing * placed.joint_.facing;
        if (part.size.x > 0.004F) stage_->add(part);
    }

    /// A mesh whose middle is at `part.at`.
    void add_centred(scene::Instance part) const {
        part.at -= part.facing * glm::vec3{0, part.size.y / 2, 0};
        add(part);
    }

    /// A direction in the scene, in this part's space.
    glm::vec3 to_local(glm::vec3 direction) const {
        return glm::conjugate(place_.facing * joint_.facing) * direction;
    }

private:
    const scene::Stage* stage_;
    scene::Transform place_;
    glm::vec3 stretch_;
    scene::Transform joint_;
    float scale_ = 1;
};

/// Tips the vertical over toward `direction`.
inline glm::quat pointing(glm::vec3 direction) {
    return {glm::vec3{0, 1, 0}, glm::normalize(direction)};
}

}  // namespace snake3d::snake
