#include "mipmaps.hpp"

#include <glad/gl.h>

#include <array>
#include <cstdint>
#include <glm/common.hpp>

namespace snake3d::gfx {
namespace {

scene::Image halved(const scene::Image& image) {
    scene::Image half{glm::max(image.size / 2, 1), image.channels, {}};
    half.bytes.reserve(half.size.x * half.size.y * half.channels);
    const int row = image.size.x * image.channels;
    const int right = image.size.x > 1 ? image.channels : 0;
    const int down = image.size.y > 1 ? row : 0;
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            for (int channel = 0; channel < image.channels; ++channel) {
                const std::uint8_t* at = &image.bytes[2 * (y * row + x * image.channels) + channel];
                half.bytes.push_back((at[0] + at[right] + at[down] + at[down + right] + 2) / 4);
            }
        }
    }
    return half;
}

}  // namespace

void upload_with_mipmaps(scene::Image image) {
    constexpr std::array<GLenum, 4> stored{GL_R8, GL_RG8, GL_RGB8, GL_RGBA8};
    constexpr std::array<GLenum, 4> given{GL_RED, GL_RG, GL_RGB, GL_RGBA};
    for (int level = 0;; ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, stored.at(image.channels - 1), image.size.x,
                     image.size.y, 0, given.at(image.channels - 1), GL_UNSIGNED_BYTE,
                     image.bytes.data());
        if (image.size == glm::ivec2{1}) return;
        image = halved(image);
    }
}

}  // namespace snake3d::gfx
