// The light round a geometry, worked out once on a grid of voxels and then looked up.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/scene/scenery/land.hpp"

namespace snake3d::scene {

class LightField {
public:
    /// `density` is in voxels to a cell. A wide scene gets fewer.
    LightField(const Geometry& geometry, const Daylight& light, int density);

    /// The daylight on a surface, as a factor for red, green and blue.
    glm::vec3 light_at(glm::vec3 point, glm::vec3 normal) const;

private:
    using Voxels = std::vector<std::uint8_t>;

    int index_of(int x, int y, int z) const { return (y * size_.z + z) * size_.x + x; }
    void fill(const Box& box);
    void cast_sunlight();
    void blur(int stride);
    float sample(const Voxels& voxels, glm::vec3 point) const;

    const Daylight& light_;
    float density_;
    int blur_radius_ = 0;
    glm::vec3 low_{0};
    glm::ivec3 size_{0};
    Voxels matter_;  // How full each voxel is; after blurring, how full its neighbourhood is.
    Voxels sunlight_;
};

inline glm::vec3 to_vector(Colour colour) {
    return glm::vec3{colour.red, colour.green, colour.blue} / 255.0F;
}

}  // namespace snake3d::scene
