// Pictures in memory, and PNG files.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace snake3d::scene {

struct Image {
    glm::ivec2 size{0};
    int channels = 0;
    std::vector<std::uint8_t> bytes;  ///< Rows from the top, with no padding.
};

/// For our own assets only: the decoder is not safe on a stranger's file.
Image decode_png(std::string_view png, int channels);
std::string encode_png(const Image& image);

}  // namespace snake3d::scene
