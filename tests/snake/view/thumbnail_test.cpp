#include "snake3d/snake/view/board/thumbnail.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <vector>

#include "snake3d/snake/formats/builtin_levels.hpp"
#include "support/levels.hpp"

namespace snake3d::snake {
namespace {

constexpr glm::ivec2 size{64, 48};

scene::Colour pixel_of(const scene::Image& image, int x, int y) {
    const int first = (y * image.size.x + x) * 4;
    return {image.bytes.at(first), image.bytes.at(first + 1), image.bytes.at(first + 2),
            image.bytes.at(first + 3)};
}

TEST(Thumbnail, EachLevelHasItsOwnAndIsNotCropped) {
    std::set<std::string> pictures;
    for (const Collection collection : {Collection::mazes, Collection::worlds}) {
        for (const auto& [name, level] : builtin_levels(collection)) {
            const scene::Image image = thumbnail(level, scene::palette_of(level.land, {}), size);
            int solid = 0;
            for (int i = 0; i < size.x * size.y; ++i) {
                const glm::ivec2 at{i % size.x, i / size.x};
                if (pixel_of(image, at.x, at.y).alpha < 255) continue;
                ++solid;
                ASSERT_EQ(at, glm::clamp(at, {1, 1}, size - 2)) << name;
            }
            EXPECT_GT(solid, size.x * size.y / 6) << name;
            EXPECT_TRUE(pictures.emplace(image.bytes.begin(), image.bytes.end()).second) << name;
        }
    }
}

TEST(Thumbnail, AVoxelModelKeepsItsColoursAndItsFacesMeetWithNoSeam) {
    const Solid red(solid_box({5, 5, 5}).blocks(), std::vector<std::uint32_t>(256, 0xFF0000));
    const scene::Image image = thumbnail({.solid = red}, scene::palette_of("", {}), size);
    for (int i = 0; i < 24 * 24; ++i) {
        const scene::Colour colour = pixel_of(image, 20 + i % 24, 12 + i / 24);
        ASSERT_EQ(colour.alpha, 255);
        ASSERT_GT(colour.red, 4 * colour.green);
    }
}

}  // namespace
}  // namespace snake3d::snake
