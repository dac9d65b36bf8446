// Draws the chunks of a frame's scenery that can be seen.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "handle.hpp"
#include "program.hpp"
#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/scene/scenery/scenery.hpp"

namespace snake3d::gfx {

class ShadowPass;

class SceneryPass {
public:
    struct Options {
        /// Allows the coarse mesh, if too much of the fine one is in view.
        bool must_be_quick = false;
        glm::vec2 jitter{0};                  ///< Shifts the picture by part of a pixel.
        const ShadowPass* shadows = nullptr;  ///< Of what moves.
    };

    SceneryPass();

    void draw(const scene::Frame& frame, const Options& options);

private:
    using Chunk = scene::Scenery::Chunk;

    void upload(const scene::Scenery& scenery);
    scene::Detail quick_detail(const scene::Frame& frame);
    void use(const std::string& variant, const scene::Frame& frame, const Options& options);
    void bind(scene::Finish finish, float pixels_per_cell, const Options& options);
    void draw_chunks(const std::vector<const Chunk*>& chunks, const std::string& variant,
                     const scene::Frame& frame, const Options& options);

    std::shared_ptr<const scene::Scenery> uploaded_;
    scene::Detail last_detail_{};
    VertexArray layout_;
    Buffer vertices_;
    Buffer indices_;
    std::map<std::string, Program> programs_;  // Each is compiled when it is first needed.
    std::map<scene::Finish, TextureObject> textures_;
};

}  // namespace snake3d::gfx
