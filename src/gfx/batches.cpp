#include "batches.hpp"

#include <cstddef>

#include "meshes.hpp"

namespace snake3d::gfx {
namespace {

using scene::Instance;

// The shader reads instances just as they lie in memory.
static_assert(offsetof(glm::quat, x) == 0);
static_assert(offsetof(Instance, glow) == offsetof(Instance, bevel) + 2 * sizeof(float));
static_assert(offsetof(scene::Bend, swell) == offsetof(scene::Bend, sag) + sizeof(glm::vec3));

constexpr GLuint strand_attribute = 14;
constexpr GLuint first_instance_attribute = 4;
constexpr GLuint instance_attributes_end = 14;

int batch_of(const Instance& instance) {
    return static_cast<int>(instance.mesh) * scene::texture_count +
           static_cast<int>(instance.texture);
}

}  // namespace

Batches::Batches() {
    for (int mesh = 0; mesh < scene::mesh_count; ++mesh) {
        const Geometry geometry = geometry_of(static_cast<scene::Mesh>(mesh));
        Shape& shape = shapes_[mesh];
        shape.index_count = static_cast<GLsizei>(geometry.indices.size());
        glBindVertexArray(shape.layout.id());
        fill(GL_ARRAY_BUFFER, shape.vertices, geometry.vertices, GL_STATIC_DRAW);
        fill(GL_ELEMENT_ARRAY_BUFFER, shape.indices, geometry.indices, GL_STATIC_DRAW);
        point_attribute<Vertex>(0, 3, GL_FLOAT, offsetof(Vertex, corner));
        point_attribute<Vertex>(1, 3, GL_FLOAT, offsetof(Vertex, inset));
        point_attribute<Vertex>(2, 3, GL_FLOAT, offsetof(Vertex, normal));
        point_attribute<Vertex>(3, 1, GL_FLOAT, offsetof(Vertex, shade));
        point_attribute<Vertex>(strand_attribute, 2, GL_FLOAT, offsetof(Vertex, strand));
        for (GLuint i = first_instance_attribute; i < instance_attributes_end; ++i)
            glVertexAttribDivisor(i, 1);
    }
}

void Batches::upload(std::span<const Instance> instances) {
    // A counting sort: linear, and it keeps the view's order within a batch.
    std::array<int, scene::mesh_count * scene::texture_count> slots{};
    for (const Instance& instance : instances) ++slots[batch_of(instance)];

    solids_.clear();
    decals_.clear();
    int first = 0;
    for (int i = 0; i < std::ssize(slots); ++i) {
        const Batch batch{static_cast<scene::Mesh>(i / scene::texture_count),
                          static_cast<scene::Texture>(i % scene::texture_count), first, slots[i]};
        if (batch.count > 0) (scene::is_decal(batch.mesh) ? decals_ : solids_).push_back(batch);
        slots[i] = first;
        first += batch.count;
    }

    sorted_.resize(first);
    for (const Instance& instance : instances) sorted_[slots[batch_of(instance)]++] = instance;
    fill(GL_ARRAY_BUFFER, instances_, sorted_, GL_STREAM_DRAW);
}

void Batches::draw(const Batch& batch) const {
    const Shape& shape = shapes_[static_cast<int>(batch.mesh)];
    glBindVertexArray(shape.layout.id());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
    // OpenGL 3.3 cannot start at a later instance, so the attributes move instead.
    const std::size_t start = batch.first * sizeof(Instance);
    point_attribute<Instance>(4, 3, GL_FLOAT, start + offsetof(Instance, at));
    point_attribute<Instance>(5, 4, GL_FLOAT, start + offsetof(Instance, facing));
    point_attribute<Instance>(6, 3, GL_FLOAT, start + offsetof(Instance, size));
    point_attribute<Instance>(7, 3, GL_FLOAT, start + offsetof(Instance, bevel));
    point_attribute<Instance>(8, 4, GL_UNSIGNED_BYTE, start + offsetof(Instance, colour));
    point_attribute<Instance>(9, 4, GL_UNSIGNED_BYTE, start + offsetof(Instance, accent));
    const std::size_t bend = start + offsetof(Instance, bend);
    point_attribute<Instance>(10, 3, GL_FLOAT, bend + offsetof(scene::Bend, end));
    point_attribute<Instance>(11, 4, GL_FLOAT, bend + offsetof(scene::Bend, end_facing));
    point_attribute<Instance>(12, 4, GL_FLOAT, bend + offsetof(scene::Bend, sag));
    point_attribute<Instance>(13, 2, GL_FLOAT, bend + offsetof(scene::Bend, repeats));
    glDrawElementsInstanced(GL_TRIANGLES, shape.index_count, GL_UNSIGNED_SHORT, nullptr,
                            batch.count);
}

}  // namespace snake3d::gfx
