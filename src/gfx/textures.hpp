// The picture behind each scene::Texture, loaded when it is first drawn.
#pragma once

#include <array>
#include <optional>

#include "handle.hpp"
#include "snake3d/base/look.hpp"
#include "snake3d/scene/frame.hpp"

namespace snake3d::gfx {

class Textures {
public:
    /// Binds it, and returns the size of one repeat: zero if it is fitted to each instance.
    glm::vec2 bind(scene::Texture texture, base::Quality quality);

private:
    struct Slot {
        TextureObject object;
        std::optional<base::Quality> filtered_for;
    };

    std::array<Slot, scene::texture_count> slots_;
};

}  // namespace snake3d::gfx
