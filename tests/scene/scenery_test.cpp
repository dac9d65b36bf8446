#include "snake3d/scene/scenery/scenery.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "snake3d/scene/frame/stage.hpp"
#include "snake3d/scene/scenery/island.hpp"
#include "support/rays.hpp"

namespace snake3d::scene {
namespace {

using base::Theme;
using glm::vec3;

float apart(Colour a, Colour b) {
    return std::abs(grey_of(a) - grey_of(b));
}

std::vector<const Land*> every_look() {
    std::vector<const Land*> all{palette_of("", Theme::contrast).land};
    for (const Land& land : lands()) all.push_back(&land);
    return all;
}

TEST(Lands, ThereAreSixEachWithItsOwnSkyAndTune) {
    std::vector<std::string> names;
    for (const Land& land : lands()) {
        names.push_back(land.name);
        EXPECT_EQ(land.tune, land.name);
        EXPECT_EQ(std::ranges::count(lands(), land.sky, &Land::sky), 1);
    }
    EXPECT_EQ(names,
              (std::vector<std::string>{"meadow", "coast", "desert", "autumn", "snow", "night"}));
}

TEST(Lands, TheThemeChoosesOnlyWhereTheLevelDoesNot) {
    EXPECT_EQ(palette_of("", Theme::meadow).land->name, "meadow");
    EXPECT_EQ(palette_of("", Theme::night).land->name, "night");
    EXPECT_EQ(palette_of("no-such-land", Theme::night).land->name, "night");
    EXPECT_EQ(palette_of("snow", Theme::night).land->name, "snow");
}

TEST(Lands, HighContrastLooksTheSameInEveryLandButKeepsItsTune) {
    for (const Land& land : lands()) {
        const Palette& palette = palette_of(land.name, Theme::contrast);
        EXPECT_TRUE(palette.high_contrast && !land.palette.high_contrast);
        EXPECT_GT(apart(palette.land->wall.colour, palette.land->ground.colour), 0.7F);
        EXPECT_EQ(land_of(land.name, Theme::contrast).tune, land.tune);
    }
}

TEST(Lands, InGreyWallsFoodAndSnakesStandOutFromTheGround) {
    for (const Land* land : every_look()) {
        SCOPED_TRACE(land->name);
        const Palette& palette = land->palette;
        const Colour ground = land->ground.colour;
        EXPECT_GT(apart(palette.food.colour, ground), 0.15F);
        EXPECT_GT(apart(land->rim.colour, ground), 0.15F);
        EXPECT_GT(apart((land->walls_are_water ? land->water : land->wall).colour, ground), 0.15F);
        for (const Paint& player : palette.players) {
            EXPECT_GT(apart(player.colour, ground), 0.15F);
            EXPECT_GT(apart(player.colour, player.accent), 0.3F) << "its pattern must show";
        }
        EXPECT_GT(apart(palette.players[0].colour, palette.food.colour), 0.1F);
        EXPECT_GT(apart(palette.ink, palette.panel), 0.7F);
        EXPECT_GT(apart(palette.soft_ink, palette.panel), 0.5F);
        EXPECT_GT(apart(palette.highlight, palette.panel), 0.5F);
    }
}

RC_GTEST_PROP(MergeCells, CoversEachKeyedCellOnce, ()) {
    const int width = *rc::gen::inRange(1, 9);
    const auto keys = *rc::gen::container<std::vector<int>>(width * *rc::gen::inRange(1, 9),
                                                            rc::gen::element(0, 1, 1, 1, 2));
    std::vector<int> painted(keys.size());
    for (const auto& [corner, size, key] : merge_cells(keys, width, 3)) {
        RC_ASSERT(size.x <= 3 && size.y <= 3);
        for (int i = 0; i < size.x * size.y; ++i) {
            painted[(corner.y + i / size.x) * width + corner.x + i % size.x] += key;
        }
    }
    RC_ASSERT(painted == keys);
}

TEST(Bake, APostShadesTheGroundAtItsFootAndAwayFromTheSun) {
    Geometry geometry;
    geometry.add_box({{0, -1, 0}, {12, 1, 12}}, {rgb(0x808080)});
    geometry.add_box({{0, 0, 0}, {1, 3, 1}}, {});
    const Scenery scenery =
        bake({&geometry, 1}, {glm::normalize(vec3{-1, 1, 0}), rgb(0x808080), rgb(0xA0A0A0), {}});
    const auto grey_at = [&](float x, float z) {
        return test::cast(scenery, {x, 9, z}, {x, -1, z}).value().grey;
    };
    const float open = grey_at(-4, 0.1F);
    EXPECT_LT(grey_at(2, 0.1F), 0.8F * open);
    EXPECT_LT(grey_at(-0.55F, 0.1F), 0.9F * open);
    EXPECT_NEAR(grey_at(2, 3), open, 0.05F);
    EXPECT_LT(scenery.vertices.size() / 4, 200U) << "even light should need few quads";
}

/// From the usual view, the middle of each cell near the edge is what the eye meets first.
void expect_in_sight(const Land& land, const Clearing& clearing) {
    const Scenery scenery = build_island(land, clearing);
    const glm::ivec2 last = clearing.size - 1;
    const vec3 eye = slab_target(clearing.size, Viewpoint::classic, 4.0F / 3).camera.eye();
    for (int i = 0; i < 11; ++i) {
        const glm::ivec2 along = last * i / 10;
        for (const glm::ivec2 cell :
             {glm::ivec2{along.x, 0}, {along.x, last.y}, {0, along.y}, {last.x, along.y}}) {
            const vec3 centre = clearing.corner() + vec3{cell.x + 0.5F, 0, cell.y + 0.5F};
            const auto hit = test::cast(scenery, eye, centre);
            EXPECT_TRUE(hit && glm::distance(hit->at, centre) < 0.02F)
                << land.name << ' ' << cell.x << ',' << cell.y << " of " << clearing.size.x;
        }
    }
}

class Island : public testing::TestWithParam<int> {};

TEST_P(Island, NothingCoversAPlayableCell) {
    const Land& land = *every_look()[GetParam()];
    expect_in_sight(land, {{4, 4}, Edge::rim});
    expect_in_sight(land, {{11, 11}, Edge::rim});
    expect_in_sight(land, {{23, 5}, Edge::wrapping});
    expect_in_sight(land, {{20, 16}, Edge::gutter});
}

INSTANTIATE_TEST_SUITE_P(EveryLand, Island,
                         testing::Range(0, static_cast<int>(every_look().size())));

TEST(Framing, PlayableCellsKeepClearOfTheTopAndBottomOfTheWindow) {
    for (const glm::vec2 window : {glm::vec2{800, 600}, {1920, 1080}, {600, 900}}) {
        for (const glm::vec2 size : {glm::vec2{4}, {11, 11}, {92, 66}, {4, 128}, {128, 128}}) {
            for (const Viewpoint viewpoint : {Viewpoint::classic, Viewpoint::top}) {
                const ViewProjection projection(
                    slab_target(size, viewpoint, window.x / window.y).camera, window);
                for (const float side : {-0.5F, 0.5F}) {
                    const glm::vec2 share =
                        projection.pixel_of(vec3{size.x, 0, size.y} * side).value() / window;
                    EXPECT_NEAR(share.x, 0.5F, 0.5F);
                    EXPECT_NEAR(share.y, 0.5F, 0.39F);
                }
            }
        }
    }
}

TEST(Life, StirsWithTheClockUnlessMotionIsReducedAndTheSceneryIsBuiltOnce) {
    SceneryCache cache;
    const auto frame_at = [&](double now, bool reduced_motion, std::string_view land = "meadow") {
        Frame frame{.size = {800, 600},
                    .camera = slab_target({11, 11}, Viewpoint::classic, 4.0F / 3).camera};
        add_island({frame, palette_of(land, Theme::meadow), reduced_motion, now, &cache},
                   {{11, 11}});
        return frame;
    };
    const Frame first = frame_at(1, false);
    EXPECT_EQ(frame_at(1, false).instances, first.instances);
    EXPECT_NE(frame_at(2, false).instances, first.instances);
    EXPECT_EQ(frame_at(2, true).instances, frame_at(3, true).instances);
    EXPECT_EQ(frame_at(4, false).scenery, first.scenery);
    EXPECT_NE(frame_at(4, false, "snow").scenery, first.scenery);
}

}  // namespace
}  // namespace snake3d::scene
