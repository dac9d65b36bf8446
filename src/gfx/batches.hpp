// A frame's instances on the graphics card: one instanced draw call for each mesh and texture.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "handle.hpp"
#include "snake3d/scene/frame/frame.hpp"

namespace snake3d::gfx {

class Batches {
public:
    struct Batch {
        scene::Mesh mesh{};
        scene::Texture texture{};
        int first = 0;
        int count = 0;
    };

    Batches();

    void upload(std::span<const scene::Instance> instances);

    /// In the order in which to draw them.
    std::span<const Batch> solids() const { return solids_; }
    std::span<const Batch> decals() const { return decals_; }

    void draw(const Batch& batch) const;

private:
    struct Shape {
        VertexArray layout;
        Buffer vertices;
        Buffer indices;
        GLsizei index_count = 0;
    };

    std::array<Shape, scene::mesh_count> shapes_;
    Buffer instances_;
    std::vector<scene::Instance> sorted_;
    std::vector<Batch> solids_;
    std::vector<Batch> decals_;
};

}  // namespace snake3d::gfx
