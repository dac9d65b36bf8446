// The diorama that every game stands on, and the props that they share.
#pragma once

#include "snake3d/scene/camera/rig.hpp"
#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/scene/frame/palette.hpp"

namespace snake3d::scene {

enum class Viewpoint : std::uint8_t { classic, top, chase };

class SceneryCache;
struct Clearing;

/// A frame being filled, from empty. Its size and camera are already set.
struct Stage {
    Stage(Frame& to_fill, const Palette& colours, bool calm, double game_seconds,
          SceneryCache* cache = nullptr);

    void add(const Instance& instance) const { frame.instances.push_back(instance); }
    void add(Instance instance, Paint paint) const;

    /// Whether all of a sphere is behind the core.
    bool hides(glm::vec3 centre, float radius) const;

    /// How many pixels high one unit shows at that place.
    float pixels_at(glm::vec3 point) const { return projection.scale_at(point) * frame.size.y; }

    /// Seconds since a tick of the game's clock.
    float since(int tick) const;

    Frame& frame;
    SceneryCache* scenery_cache;  ///< Without one, the frame gets no scenery.
    const Palette& palette;
    ViewProjection projection;
    glm::vec3 eye;
    bool reduced_motion;  ///< No shake, blink, bob or particles.
    double now;           ///< The game's clock in seconds, between ticks too.
    float core_half = 0;  ///< Half the edge of a solid cube at the origin, if there is one.
};

/// The facing of whatever stands unturned on a flat board.
inline constexpr glm::quat upright{1, 0, 0, 0};

/// Effects are over within this long, after which a finished game stands still.
inline constexpr float effect_seconds = 1.2F;

/// The scenery and life of a flat board.
void add_island(const Stage& stage, const Clearing& clearing);

/// Asks for cast shadows on a flat board of that size, or on the part of it in view.
void focus_on_slab(const Stage& stage, glm::vec2 size);

/// A soft shadow of a thing that is `size` across, on the ground at `foot`.
void add_shadow(const Stage& stage, glm::vec3 foot, const glm::quat& facing, glm::vec2 size,
                float height);

/// An instance that stands on, or floats over, the ground at height 0, with its shadow.
void add_with_shadow(const Stage& stage, const Instance& instance, Paint paint);

/// A ring on the ground, `thickness` wide.
void add_ring(const Stage& stage, glm::vec3 at, const glm::quat& facing, float diameter,
              float thickness, Colour colour);

/// Crumbs that fly from a point and fall back.
void add_burst(const Stage& stage, glm::vec3 at, float age, Colour colour, float scale = 1);

/// Jolts the picture for a moment.
void shake(const Stage& stage, float age);

/// The whole of a slab, from the front or from straight above.
CameraTarget slab_target(glm::vec2 size, Viewpoint viewpoint, float aspect,
                         bool orthographic = false);

}  // namespace snake3d::scene
