// Voxel models. The header is mended first, so that a change of length gets past it to the chunks.
#include <string_view>
#include <vector>

#include "verdict.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::string_view start{"VOX \x96\0\0\0MAIN\0\0\0\0", 16};
    constexpr std::size_t header_size = start.size() + 4;
    if (size < header_size) return 0;

    std::vector<std::uint8_t> bytes(start.begin(), start.end());
    for (const int shift : {0, 8, 16, 24}) {
        bytes.push_back(static_cast<std::uint8_t>((size - header_size) >> shift));
    }
    bytes.insert(bytes.end(), data + header_size, data + size);
    snake3d::test::try_level(bytes.data(), bytes.size());
    return 0;
}
