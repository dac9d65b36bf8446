// All that stands still in a level, as one mesh with its light baked in.
#pragma once

#include <any>
#include <cstdint>
#include <glm/gtc/type_precision.hpp>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "snake3d/scene/scenery/material.hpp"

namespace snake3d::scene {

struct Daylight;
struct Geometry;

/// Scenery is baked twice: in full, and with few triangles for when the camera moves.
enum class Detail : std::uint8_t { fine, coarse };

struct Scenery {
    struct Vertex {
        glm::vec3 at{0};
        glm::vec2 uv{0};
        Colour colour;
        glm::i8vec4 normal{0};
    };

    /// Quads that lie close together and are drawn alike, so that they can be culled as one.
    struct Chunk {
        Finish finish;
        Detail detail{};
        glm::vec3 normal{0};  ///< Of all its quads, or 0 if they differ.
        glm::vec3 low{0};
        glm::vec3 high{0};
        int first_quad = 0;
        int quad_count = 0;
    };

    std::vector<Vertex> vertices;  ///< Four to a quad, anticlockwise.
    std::vector<Chunk> chunks;     ///< Those of one detail and finish are together.

    bool is_slow_to_fill = false;  ///< The fine mesh costs more than its few quads suggest.

    /// Where life is shown.
    std::vector<glm::vec3> treetops;
    std::vector<glm::vec3> clouds;
    std::vector<glm::vec3> ponds;
    std::vector<glm::vec3> waterfalls;
};

/// Lights each piece by itself: none shades another.
Scenery bake(std::span<const Geometry> pieces, const Daylight& light);

/// Keeps the scenery of the level on show, so that it is built once.
class SceneryCache {
public:
    /// Calls `build` unless `key` equals the last one.
    template <class Key, class Build>
    std::shared_ptr<const Scenery> get(Key key, Build build) {
        if (Key* last = std::any_cast<Key>(&key_); last != nullptr && *last == key) {
            *last = std::move(key);  // The newer of two equal keys may be quicker to compare.
        } else {
            scenery_ = std::make_shared<const Scenery>(build());
            key_ = std::move(key);
        }
        return scenery_;
    }

private:
    std::any key_;
    std::shared_ptr<const Scenery> scenery_;
};

}  // namespace snake3d::scene
