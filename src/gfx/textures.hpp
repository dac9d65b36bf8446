// The picture behind each scene::Texture, loaded when it is first drawn.
#pragma once

#include <array>
#include <optional>

#include "handle.hpp"
#include "snake3d/core/look.hpp"
#include "snake3d/scene/frame.hpp"

namespace snake3d::gfx {

class Textures {
public:
    /// Binds it, and returns the size of one repeat: zero if it is fitted to each piece.
    glm::vec2 bind(scene::Texture texture, core::Quality quality);

private:
    struct Slot {
        TextureObject object;
        std::optional<core::Quality> filtered_for;
    };

    std::array<Slot, scene::texture_count> slots_;
};

}  // namespace snake3d::gfx
