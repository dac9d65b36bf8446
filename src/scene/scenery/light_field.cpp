#include "light_field.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

namespace snake3d::scene {
namespace {

using glm::ivec3;
using glm::vec3;

constexpr float most_voxels = 20e6F;

/// The lowest and highest corners of the space round a box.
std::pair<vec3, vec3> bounds_of(const Box& box) {
    const glm::mat3 axes = glm::mat3_cast(box.facing);
    const float widest = std::max(1.0F, box.taper);
    const vec3 centre = box.at + axes[1] * box.size.y / 2.0F;
    const vec3 extent = glm::abs(axes[0]) * box.size.x * widest + glm::abs(axes[1]) * box.size.y +
                        glm::abs(axes[2]) * box.size.z * widest;
    return {centre - extent / 2.0F, centre + extent / 2.0F};
}

}  // namespace

LightField::LightField(const Geometry& geometry, const Daylight& light, int density)
    : light_(light), density_(density) {
    if (geometry.occluders.empty()) return;
    vec3 low{std::numeric_limits<float>::max()};
    vec3 high = -low;
    for (const Box& box : geometry.occluders) {
        const auto [from, to] = bounds_of(box);
        low = glm::min(low, from);
        high = glm::max(high, to);
    }
    const vec3 extent = high - low;
    const float most_density = std::cbrt(most_voxels / (extent.x * extent.y * extent.z));
    if (most_density < 1) return;  // So wide a scene goes without shade.
    density_ = std::min(density_, std::floor(most_density));
    blur_radius_ = static_cast<int>(density_) / 2;
    // Voxels line up with cells, and an empty border keeps every neighbour inside the grid.
    const float border = blur_radius_ + 2;
    low_ = geometry.origin + (glm::floor((low - geometry.origin) * density_) - border) / density_;
    size_ = glm::ceil((high - low_) * density_) + border;
    matter_.resize(size_.x * size_.y * size_.z);

    for (const Box& box : geometry.occluders) fill(box);
    cast_sunlight();
    if (blur_radius_ == 0) return;
    for (const int stride : {1, size_.x, size_.x * size_.z}) blur(stride);
}

void LightField::fill(const Box& box) {
    const auto [low, high] = bounds_of(box);
    const ivec3 first{(low - low_) * density_ + 0.01F};
    const ivec3 last{(high - low_) * density_ - 0.01F};
    const glm::mat3 to_box = glm::mat3_cast(glm::conjugate(box.facing));
    const vec3 foot = (box.at - low_) * density_;
    const vec3 half = box.size * density_ / 2.0F;
    // The share of a voxel that lies within `reach` of the box's middle, along one axis.
    const auto covered = [](float place, float reach) {
        return std::clamp(reach + 0.5F - std::abs(place), 0.0F, std::min(1.0F, 2 * reach));
    };
    const float narrowing = (box.taper - 1) / (2 * half.y);
    for (int y = first.y; y <= last.y; ++y) {
        for (int z = first.z; z <= last.z; ++z) {
            vec3 local = to_box * (vec3{first.x, y, z} + 0.5F - foot);
            std::uint8_t* row = &matter_[index_of(0, y, z)];
            for (int x = first.x; x <= last.x; ++x, local += to_box[0]) {
                const float width = std::max(0.0F, 1 + narrowing * local.y);
                const float share = covered(local.x, half.x * width) *
                                    covered(local.y - half.y, half.y) *
                                    covered(local.z, half.z * width);
                row[x] = std::min(255, row[x] + static_cast<int>(share * 255.9F));
            }
        }
    }
}

/// Each layer takes what the one above lets through. Blending four voxels at each step spreads the
/// light a little, so a shadow is sharp at the foot of a tree and soft under its crown.
void LightField::cast_sunlight() {
    const glm::vec2 slant =
        glm::vec2{light_.toward_sun.x, light_.toward_sun.z} / light_.toward_sun.y;
    const glm::ivec2 whole{glm::floor(slant)};
    const glm::ivec2 part{glm::fract(slant) * 16.0F};
    const int width = size_.x;
    const int area = width * size_.z;
    const int shift = whole.y * width + whole.x;
    const int padding = std::abs(shift) + width + 1;

    sunlight_.assign(matter_.size(), 255);
    Voxels passed(area + 2 * padding, 255);
    for (int y = size_.y - 1; y >= 0; --y) {
        std::uint8_t* layer = &sunlight_[y * area];
        const std::uint8_t* above = &passed[padding + shift];
        for (int i = 0; i < area; ++i) {
            const int upper = above[i] * (16 - part.x) + above[i + 1] * part.x;
            const int lower = above[i + width] * (16 - part.x) + above[i + width + 1] * part.x;
            layer[i] = (upper * (16 - part.y) + lower * part.y + 128) / 256;
        }
        const std::uint8_t* matter = &matter_[y * area];
        std::uint8_t* below = &passed[padding];
        for (int i = 0; i < area; ++i) below[i] = layer[i] * (256 - matter[i]) / 256;
        // A row's ends lie next to each other in memory: shadows must not pass between them.
        for (int row = 0; row < area; row += width) below[row] = below[row + width - 1] = 255;
    }
}

void LightField::blur(int stride) {
    const int reach = blur_radius_ * stride;
    const int count = static_cast<int>(matter_.size()) - 2 * reach;
    std::vector<std::uint16_t> sums(count);
    for (int offset = 0; offset <= 2 * reach; offset += stride) {
        const std::uint8_t* from = &matter_[offset];
        std::transform(sums.begin(), sums.end(), from, sums.begin(), std::plus{});
    }
    const int share = 65536 / (2 * blur_radius_ + 1);
    std::ranges::transform(sums, &matter_[reach], [share](int sum) { return sum * share >> 16; });
}

float LightField::sample(const Voxels& voxels, vec3 point) const {
    const vec3 place = glm::clamp((point - low_) * density_ - 0.5F, vec3{0}, vec3{size_} - 1.001F);
    const ivec3 corner{place};
    const vec3 t = place - vec3{corner};
    const std::uint8_t* first = &voxels[index_of(corner.x, corner.y, corner.z)];
    const auto row = [&](const std::uint8_t* at) { return at[0] + (at[1] - at[0]) * t.x; };
    const auto layer = [&](const std::uint8_t* at) {
        return glm::mix(row(at), row(at + size_.x), t.z);
    };
    return glm::mix(layer(first), layer(first + size_.x * size_.z), t.y) / 255;
}

vec3 LightField::light_at(vec3 point, vec3 normal) const {
    float sunshine = std::max(0.0F, glm::dot(normal, light_.toward_sun));
    float openness = 1;
    if (!matter_.empty()) {
        if (sunshine > 0) sunshine *= sample(sunlight_, point + normal * (0.8F / density_));
        // Beside an open plain, this much of the neighbourhood is the plain itself.
        const float plain = blur_radius_ / (2.0F * blur_radius_ + 1);
        const float crowding = sample(matter_, point + normal * (0.5F / density_)) - plain;
        openness = std::clamp(1 - 0.62F * crowding / (1 - plain), 0.62F, 1.05F);
    }
    // Faces out of the sun still differ by the way that they point, or corners would vanish.
    const vec3 ambient =
        glm::mix(to_vector(light_.bounce), to_vector(light_.sky), normal.y / 2 + 0.5F) *
        (1 - 0.11F * normal.x * normal.x + light_.fill * std::max(normal.z, 0.0F));
    return (ambient + to_vector(light_.sun) * sunshine) * openness;
}

}  // namespace snake3d::scene
