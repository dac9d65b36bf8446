// Pictures on the graphics card, and how they are sampled.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "handle.hpp"
#include "snake3d/scene/frame/frame.hpp"

namespace snake3d::gfx {

/// From the cheapest to the best. The first reads one texel of a fixed, small mipmap.
enum class Filter : std::uint8_t { nearest, bilinear, anisotropic };

/// Of the bound texture. `nearest_level` is the mipmap that the cheapest filter reads.
void set_filter(Filter filter, int nearest_level);

/// Fills every level of the bound texture from a picture. In software,
/// glGenerateMipmap takes 50 ms to get ready for each format, which would delay the first frame.
void upload_with_mipmaps(scene::Image image);

/// The picture behind each scene::Texture, loaded when it is first drawn.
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
