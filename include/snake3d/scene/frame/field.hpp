// Between a bonus game's field units and the scene.
#pragma once

#include <optional>

#include "snake3d/base/fixed.hpp"
#include "snake3d/base/game.hpp"
#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/scene/frame/stage.hpp"

namespace snake3d::scene {

struct Field {
    base::Size size;
    float units_per_cell;

    /// The slab's size. It has a row to spare in front, for what stands on the field's edge.
    glm::vec2 cells() const {
        return glm::vec2{size.width, size.height} / units_per_cell + glm::vec2{0, 1};
    }
    float length(float units) const { return units / units_per_cell; }

    glm::vec3 place(base::Vec at) const {
        const glm::vec2 ground =
            glm::vec2{at.x, at.y} / (base::unit * units_per_cell) - cells() / 2.0F;
        return {ground.x, 0, ground.y};
    }

    /// `blend` runs from 0, a tick ago, to 1.
    glm::vec3 place(const base::Body& body, float blend) const {
        return glm::mix(place(body.before), place(body.at), blend);
    }

    /// The nearest point of the field.
    base::Point point_at(glm::vec3 place) const {
        const glm::vec2 at = (glm::vec2{place.x, place.z} + cells() / 2.0F) * units_per_cell;
        const glm::ivec2 inside{glm::round(glm::clamp(at, {0, 0}, {size.width, size.height}))};
        return {inside.x, inside.y};
    }
};

/// How far the clock is from a game's last tick to its next, from 0 to 1.
inline float blend_after(const Stage& stage, int tick) {
    return clamp01(stage.since(tick) * base::ticks_per_second);
}

/// A thing's colour, which turns white as it is hit and comes back within `seconds`.
inline Colour flashed(const Stage& stage, Colour colour, std::optional<int> hit_at, float seconds) {
    if (!hit_at || stage.reduced_motion) return colour;
    return mix(colour, white, 1 - clamp01(stage.since(*hit_at) / seconds));
}

}  // namespace snake3d::scene
