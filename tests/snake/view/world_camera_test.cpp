#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "screen/screen_player.hpp"
#include "screen/survey.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "support/levels.hpp"

namespace snake3d::snake {
namespace {

using scene::Viewpoint;

Setup world(const std::string& name) {
    return setup_for(builtin_level(name).value());
}

std::vector<std::string> world_names() {
    std::vector<std::string> names;
    for (const BuiltinFile& file : builtin_files(Collection::worlds)) names.push_back(file.name);
    return names;
}

/// A world of those blocks, with a start that faces up the screen.
Setup built_of(const std::vector<Block>& blocks, Spot start) {
    const Solid solid(blocks);
    return setup_for(
        Level{.size = {solid.size().x, solid.size().z}, .starts = {{start}}, .solid = solid});
}

class EachWorld : public testing::TestWithParam<std::string> {};

TEST_P(EachWorld, HasAFairSizeAndNoGapOneCubeWide) {
    const Solid solid = world(GetParam()).level.value().solid.value();
    EXPECT_GE(solid.cells().size(), 200U);
    EXPECT_LE(solid.cells().size(), 1200U);
    for (const Int3 cell : solid.cells()) {
        for (const Face& face : faces) {
            ASSERT_FALSE(solid.has(cell + face.normal) && solid.has(cell - face.normal));
        }
    }
}

TEST_P(EachWorld, OpensWithAllOfItInTheWindowAndNothingBeforeTheHead) {
    test::Screening screening(world(GetParam()));
    const Board& board = *screening.round().state().board;
    const scene::ViewProjection projection(screening.frame().camera, screening.frame().size);
    for (Cell cell = 0; cell < board.cell_count(); ++cell) {
        ASSERT_TRUE(projection.sees(centre_of(board, cell), 0));
    }
    EXPECT_TRUE(Sight(board, screening.frame()).shows(screening.head()));
    EXPECT_LT(screening.frame().cutaway.radius, 0.1F);
}

// A short run strays from the shares of camera_bench's long one, so these bounds are a little
// wider.
TEST_P(EachWorld, KeepsTheHeadAndItsWayInSightAndTheArrowsTrue) {
    const test::Survey survey = test::survey_camera(world(GetParam()), 1500);
    EXPECT_EQ(survey.head_in_sight.share(), 1);
    EXPECT_GT(survey.way_ahead_in_sight.share(), 0.98);
    EXPECT_GT(survey.arrows_true.share(), 0.985);
    EXPECT_LT(survey.peak_turning, 265);
    EXPECT_LT(survey.peak_travel, 40);
}

TEST_P(EachWorld, FeedsAPlayerWhoSeesOnlyTheScreen) {
    const auto is_fed = [&](base::Seed seed) {
        auto setup = world(GetParam());
        setup.seed = seed;
        return test::play_by_sight(setup, {}, 8, 400).state().snakes[0].eaten == 8;
    };
    EXPECT_GE(std::ranges::count_if(std::array{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, is_fed), 9);
}

INSTANTIATE_TEST_SUITE_P(Worlds, EachWorld, testing::ValuesIn(world_names()),
                         [](const auto& world) { return world.param; });

TEST(WorldCamera, KeepsTheHeadInSightOnTheJourneysSolids) {
    for (const auto& [name, level] : builtin_levels(Collection::journey)) {
        if (!level.solid) continue;
        const test::Survey survey = test::survey_camera(setup_for(level), 300);
        EXPECT_EQ(survey.head_in_sight.share(), 1) << name;
    }
}

TEST(FollowingCamera, KeepsTheHeadInTheWindowAsItWrapsRoundALargeBoard) {
    for (const Viewpoint viewpoint : {Viewpoint::classic, Viewpoint::chase}) {
        test::Screening screening({.mode = Mode::wrap, .size = {60, 60}, .speed = 10},
                                  {.viewpoint = viewpoint});
        while (screening.round().game().steps() < 70) {
            screening.next_frame();
            ASSERT_TRUE(
                Sight(*screening.round().state().board, screening.frame()).shows(screening.head()));
        }
    }
}

TEST(WorldCamera, TakesAStairForASlope) {
    std::vector<Block> blocks;
    for (int i = 0; i < 15 * 40 * 40; ++i) {
        const Int3 at{i % 15, i / 15 % 40, i / 15 / 40};
        if (at.y <= (39 - at.z) / 2) blocks.push_back({at});
    }
    auto setup = built_of(blocks, {7, 38, 1});
    setup.speed = 5;
    test::Screening screening(setup);
    while (screening.round().game().steps() < 10) screening.next_frame();
    const glm::quat facing = screening.frame().camera.facing;
    while (screening.round().game().steps() < 28) {
        screening.next_frame();
        ASSERT_LT(glm::degrees(scene::angle_between(facing, screening.frame().camera.facing)), 7);
    }
}

TEST(WorldCamera, IsCalmerWithReducedMotion) {
    const test::Survey usual = test::survey_camera(world("arch"), 300);
    const test::Survey calm = test::survey_camera(world("arch"), 300, {.reduced_motion = true});
    EXPECT_LT(calm.mean_turning, usual.mean_turning * 0.85);
    EXPECT_LT(calm.peak_turning, usual.peak_turning * 0.85);
    EXPECT_EQ(calm.head_in_sight.share(), 1);
}

TEST(WorldCamera, EachViewpointKeepsTheHeadInSight) {
    for (const Viewpoint viewpoint : {Viewpoint::top, Viewpoint::chase}) {
        const test::Survey survey = test::survey_camera(world("castle"), 300, {viewpoint});
        EXPECT_EQ(survey.head_in_sight.share(), 1);
        EXPECT_GT(survey.way_ahead_in_sight.share(), 0.95);
    }
}

TEST(WorldCamera, ComesCloseToTheHeadOnALargeWorld) {
    test::Screening screening(built_of(solid_box({100, 4, 100}).blocks(), {90, 90, 4}));
    const auto pixels_to_a_cell = [&] {
        const scene::Frame& frame = screening.frame();
        return scene::ViewProjection(frame.camera, frame.size).scale_at(screening.head()) * 600;
    };
    EXPECT_LT(pixels_to_a_cell(), 6);
    while (screening.milliseconds() < 1500) {
        screening.next_frame();
        ASSERT_TRUE(
            Sight(*screening.round().state().board, screening.frame()).shows(screening.head()));
    }
    EXPECT_GT(pixels_to_a_cell(), 26);
}

TEST(ChaseView, ShowsTheWholeBoardToPeopleWhoShareIt) {
    test::Screening screening({.size = {40, 40}, .players = 2, .rivals = 1}, {Viewpoint::chase});
    screening.next_frame();
    const Board& board = *screening.round().state().board;
    const Sight sight(board, screening.frame());
    for (Cell cell = 0; cell < board.cell_count(); ++cell) ASSERT_TRUE(sight.shows(cell));
}

TEST(ScreenPlayer, EatsLessWhenItSlips) {
    const auto eaten = [](int slips_per_thousand) {
        int sum = 0;
        for (base::Seed seed = 0; seed < 3; ++seed) {
            const test::Reflexes reflexes{.slips_per_thousand = slips_per_thousand, .seed = seed};
            sum += test::play_by_sight({.seed = seed}, reflexes, 10, 300).state().snakes[0].eaten;
        }
        return sum;
    };
    EXPECT_EQ(eaten(0), 30);
    EXPECT_LT(eaten(300), 20);
}

}  // namespace
}  // namespace snake3d::snake
