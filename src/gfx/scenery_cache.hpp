// Without a graphics card, shading the ground is most of a frame's cost. While the camera stands
// still, the scenery is drawn once and then only copied, which costs less than a clear.
#pragma once

#include <cstdint>
#include <vector>

#include "handle.hpp"
#include "snake3d/scene/frame.hpp"

namespace snake3d::gfx {

class SceneryCache {
public:
    enum class State : std::uint8_t { changed, settled, stored };

    /// The copy is only quick if our rows can lie in memory as the window's do.
    static bool is_supported();

    /// Compares a frame's scenery with the last frame's. Once it has settled, it should be stored.
    State check(const scene::Frame& frame);

    /// What is drawn next goes into the cache.
    void begin_storing();

    /// Fills the window's colour and depth, and draws to the window again.
    void restore() const;

private:
    scene::Frame seen_;  // Without its moving instances.
    bool stored_ = false;
    glm::ivec2 size_{0};
    Framebuffer target_;
    TextureObject colour_;
    Renderbuffer depth_;
};

}  // namespace snake3d::gfx
