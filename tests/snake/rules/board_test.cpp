#include "snake3d/snake/rules/board/board.hpp"

#include <gmock/gmock.h>

#include <set>

#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/rules/game.hpp"
#include "support/levels.hpp"
#include "support/picture.hpp"
#include "support/reading.hpp"

namespace snake3d::snake {
namespace {

using test::Picture;
using testing::HasSubstr;

const Level wide_portals{.size = {9, 7},
                         .portals = {{{1, 1}, {5, 3}, 2, true}, {{5, 3}, {1, 1}, 2, true}}};

std::optional<Spot> step(const Level& level, Spot from, Heading heading) {
    const Board board(Shape::wrapping, level);
    const auto to = board.next({board.cell_at(from), heading});
    return to ? std::optional(board.spot_of(to->cell)) : std::nullopt;
}

void for_each_pose(const Board& board, const auto& visit) {
    for (Cell cell = 0; cell < board.cell_count(); ++cell) {
        for (const Heading heading : all_headings)
            visit(Pose{cell, heading, board.ground_of(cell)});
    }
}

TEST(Board, SteppingForwardTurningRoundAndSteppingBackReturnsToTheStart) {
    std::vector<Board> boards{{Shape::wrapping, wide_portals}};
    for (const BuiltinLevel& maze : builtin_levels())
        boards.emplace_back(Shape::wrapping, maze.level);
    for (int side = 3; side <= 8; ++side) {
        boards.emplace_back(Shape::walled, Level{.size = {side, 5}});
        boards.emplace_back(Shape::wrapping, Level{.size = {4, side}});
        boards.emplace_back(Shape::cube, Level{.size = {side, side}});
    }
    for (const Board& board : boards) {
        int links = 0;
        for_each_pose(board, [&](Pose from) {
            const auto to = board.next(from);
            if (!to) return;
            ++links;
            EXPECT_EQ(board.next(opposite(*to)), opposite(from));
        });
        EXPECT_GT(links, board.cell_count());
    }
}

TEST(Board, AnOpenEdgeWrapsUnlessAWallStandsOnTheOtherSide) {
    const Level level = read_level(".>..\n#...");
    EXPECT_EQ(step(level, {3, 0}, Heading::right), (Spot{0, 0}));
    EXPECT_EQ(step(level, {2, 0}, Heading::up), (Spot{2, 1}));
    EXPECT_FALSE(step(level, {3, 1}, Heading::right));
}

TEST(Portals, ASnakeLeavesByTheFarSideOfTheTwinInTheSameLane) {
    const Level level = read_level(".1...\n...1#\n.>...");
    EXPECT_EQ(step(level, {2, 0}, Heading::left), (Spot{2, 1}));
    EXPECT_EQ(step(level, {1, 1}, Heading::up), (Spot{3, 0}));
    EXPECT_FALSE(step(level, {0, 0}, Heading::right));  // A wall stands behind the twin.
    EXPECT_EQ(step(wide_portals, {0, 2}, Heading::right), (Spot{7, 4}));
    EXPECT_EQ(step(wide_portals, {1, 3}, Heading::up), (Spot{5, 2}));
}

TEST(Portals, OneLeadsIntoAnotherWithinAStep) {
    EXPECT_EQ(step(read_level(".>1.12..2."), {1, 0}, Heading::right), (Spot{9, 0}));
}

TEST(Portals, AOneWayPortalLeadsToItsExitFromEverySideAndNotBack) {
    const Level level{.size = {6, 4}, .portals = {{{1, 1}, {4, 2}, 1, false}}};
    EXPECT_EQ(step(level, {0, 1}, Heading::right), (Spot{4, 2}));
    EXPECT_EQ(step(level, {1, 2}, Heading::up), (Spot{4, 2}));
    EXPECT_EQ(step(level, {4, 2}, Heading::left), (Spot{3, 2}));
}

TEST(Cube, GoingStraightReturnsAfterFourEdgesAndNoSooner) {
    for (const int edge : {3, 4, 7}) {
        const Board board(Shape::cube, {.size = {edge, edge}});
        for_each_pose(board, [&](Pose start) {
            std::set<Cell> visited;
            Pose pose = start;
            for (int i = 0; i < 4 * edge; ++i) {
                pose = board.next(pose).value();
                visited.insert(pose.cell);
            }
            EXPECT_EQ(pose, start);
            EXPECT_EQ(std::ssize(visited), 4 * edge);
        });
    }
}

TEST(Cube, AStepGoesHalfACellTheOldWayAndHalfACellTheNew) {
    for (const int edge : {3, 6}) {
        const Board board(Shape::cube, {.size = {edge, edge}});
        for_each_pose(board, [&](Pose from) {
            const Pose to = board.next(from).value();
            const auto floor_of = [&](Pose pose) {
                return board.in_scene(board.place_of(pose.cell)) - faces[pose.face].normal;
            };
            EXPECT_EQ(floor_of(to), floor_of(from) + direction_of(from.face, from.heading) +
                                        direction_of(to.face, to.heading));
        });
    }
}

TEST(Start, TheClassicBoardIsElevenSquareWithTheSnakeInTheCentre) {
    const Picture picture = test::picture_of(starting_state(setup_for(Mode::classic)));
    ASSERT_EQ(picture.size(), 11U);
    EXPECT_EQ(picture[5], ".....U.....");
    EXPECT_EQ(picture[6], ".....^*....");
}

TEST(Start, RetroIsTwentyTwoSquareWithASnakeOfThreeHeadingRight) {
    const Picture picture = test::picture_of(starting_state(setup_for(Mode::retro)));
    ASSERT_EQ(picture.size(), 22U);
    EXPECT_EQ(picture[11], ".........>>R..........");
}

TEST(Start, SnakesAndFoodNeverOverlapHoweverSmallTheBoard) {
    for (const Mode mode : {Mode::classic, Mode::retro, Mode::wrap}) {
        for (int i = 0; i < 8 * 8 * max_snakes; ++i) {
            const snake::Setup setup{
                .mode = mode, .size = {4 + i % 8, 4 + i / 8 % 8}, .players = 1 + i / 64};
            const State start = Game(setup).state();
            std::set<Cell> cells{start.food().value()};
            for (const Snake& snake : start.snakes) {
                for (const Segment& segment : snake.body) cells.insert(segment.cell);
            }
            ASSERT_EQ(std::ssize(cells), 1 + setup.players * preset(mode).rules.start_length) << i;
            ASSERT_LT(*cells.rbegin(), start.board->cell_count());
        }
    }
}

TEST(Start, ASetupThatCannotBePlayedIsRefusedByCause) {
    const std::pair<snake::Setup, std::string> cases[] = {
        {{.size = {4, 128}, .speed = 1000, .players = 2, .rivals = 2}, "accepted"},
        {{.size = {3, 11}}, "4 to 128"},
        {{.size = {11, 129}}, "4 to 128"},
        {{.speed = 0}, "1 to 1000"},
        {{.players = 0, .rivals = 2}, "at least one player"},
        {{.players = 2, .rivals = 3}, "4 in all"},
        {{.mode = Mode::cube, .size = {33, 33}}, "3 to 32"},
        {{.mode = Mode::cube, .size = {5, 6}}, "one number"},
        {{.mode = Mode::cube, .players = 2}, "one player"},
        {{.mode = Mode::maze}, "needs a level"},
        {setup_for(wide_portals), "no start"},
    };
    for (const auto& [setup, cause] : cases) {
        EXPECT_THAT(test::refusal<std::invalid_argument>(validate, setup), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace snake3d::snake
