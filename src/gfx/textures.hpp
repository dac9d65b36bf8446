// The picture behind each scene::Texture, loaded when it is first drawn.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "handle.hpp"
#include "snake3d/scene/frame/frame.hpp"

namespace snake3d::gfx {

/// From the cheapest to the best. The first reads one texel of a fixed, small mipmap.
enum class Filter : std::uint8_t { nearest, bilinear, anisotropic };

class Textures {
public:
    /// Binds it, and returns the size of one repeat: zero if it is fitted to each instance.
    glm::vec2 bind(scene::Texture texture, Filter filter);

private:
    struct Slot {
        TextureObject object;
        std::optional<Filter> filter;
    };

    std::array<Slot, scene::texture_count> slots_;
};

}  // namespace snake3d::gfx
