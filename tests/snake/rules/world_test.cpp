#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/rules/board/reach.hpp"
#include "snake3d/snake/rules/board/starts.hpp"
#include "snake3d/snake/rules/game.hpp"
#include "support/levels.hpp"
#include "support/reading.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

constexpr Int3 east{1, 0, 0};
constexpr Int3 up{0, 1, 0};
constexpr Int3 south{0, 0, 1};

Solid solid_of(const std::vector<Int3>& places) {
    std::vector<Block> blocks(places.size());
    std::ranges::transform(places, blocks.begin(), [](Int3 at) { return Block{at}; });
    return Solid(blocks);
}

/// One step eastward from the origin, on a block below it and among `others`.
Crawl step_among(std::vector<Int3> others) {
    others.push_back(-up);
    return crawl(solid_of(others), {{}, east, up});
}

TEST(Crawl, GoesStraightWhileThereIsGroundAhead) {
    const Crawl step = step_among({east - up, east + south});
    EXPECT_EQ(step.move, Move::straight);
    EXPECT_EQ(step.arriving, (Grip{east, east, up}));
}

TEST(Crawl, PitchesUpOntoABlockAheadInsideItsOwnCell) {
    const Crawl wall = step_among({east, east + up});
    EXPECT_EQ(wall.pitch_ups, 1);
    EXPECT_EQ(wall.leaving, (Grip{{}, up, -east}));
    EXPECT_EQ(wall.arriving, (Grip{up, up, -east}));

    const Crawl niche = step_among({east, up, up - east});
    EXPECT_EQ(niche.pitch_ups, 2);
    EXPECT_EQ(niche.arriving, (Grip{-east, -east, -up}));

    EXPECT_EQ(step_among({east, up, -east}).move, Move::blocked);
}

TEST(Crawl, RollsOntoABlockOnTheLeftBeforeOneOnTheRight) {
    const Crawl left = step_among({east - south, east + south});
    EXPECT_EQ(left.move, Move::roll_left);
    EXPECT_EQ(left.arriving, (Grip{east, east, south}));

    const Crawl right = step_among({east + south});
    EXPECT_EQ(right.move, Move::roll_right);
    EXPECT_EQ(right.arriving, (Grip{east, east, -south}));
}

TEST(Crawl, OtherwiseBendsOverTheEdge) {
    const Crawl step = step_among({east + up});
    EXPECT_EQ(step.move, Move::edge);
    EXPECT_EQ(step.arriving, (Grip{east - up, -up, east}));
}

TEST(Crawl, APortalTurnsTheHeadingByTheShortestRotationBetweenItsGrounds) {
    const Solid block = solid_of({{}});
    const auto heading_out = [&](Int3 forward, Int3 exit) {
        const Grip out = through_portal(block, {up, forward, up}, exit);
        EXPECT_EQ(out.up, exit);
        return out.forward;
    };
    EXPECT_EQ(heading_out(east, east), -up);
    EXPECT_EQ(heading_out(-east, east), up);
    EXPECT_EQ(heading_out(south, east), south);
    EXPECT_EQ(heading_out(east, -up), east);
}

TEST(Solid, TheCubeInTheAngleOfAFloorAndAWallIsOneCell) {
    const auto cells_of = [](auto is_block) {
        const Bounds box{{}, {14, 7, 14}};
        std::vector<Int3> places;
        for (int i = 0; i < box.volume(); ++i) {
            if (is_block(box.place(i))) places.push_back(box.place(i));
        }
        return solid_of(places).cells().size();
    };
    const auto within = [](Int3 at, int least, int most) {
        return std::min(at.x, at.z) >= least && std::max(at.x, at.z) <= most;
    };
    EXPECT_EQ(cells_of([&](Int3 at) { return within(at, 0, 6); }), 294U);
    EXPECT_EQ(cells_of([&](Int3 at) { return at.y < 4 && !within(at, 4, 9); }), 624U);
    EXPECT_EQ(cells_of([&](Int3 at) {
                  const int inset = 2 * std::max(at.y - 3, 0);
                  return at.y < 6 && within(at, inset, 12 - inset);
              }),
              546U);
}

TEST(Solid, OnePastALimitIsRefused) {
    const auto refusal = [](Int3 size) {
        return test::refusal<std::invalid_argument>(solid_box, size);
    };
    EXPECT_EQ(refusal({1024, 1, 2}), "accepted");
    EXPECT_THAT(refusal({1, 1025, 1}), testing::HasSubstr("1024 blocks a side"));
    EXPECT_THAT(refusal({126, 126, 126}), testing::HasSubstr("2000000 blocks"));

    std::vector<Int3> dust;
    const Bounds box{{}, {35, 35, 35}};
    dust.reserve(box.volume());
    for (int i = 0; i < box.volume(); ++i) dust.push_back(box.place(i) * 3);
    EXPECT_THAT(test::refusal<std::invalid_argument>(solid_of, dust),
                testing::HasSubstr("250000 cells"));
}

TEST(World, AStepMeetsWallsAndPortalsOnlyInTheCellThatItArrivesIn) {
    const Board board(read_level("OOOOOOO\nOOOOOOO1\n--\n.>#....\n.>1....\n"));
    const Pose at_wall = board.pose_of(board.level().starts[0]);
    EXPECT_FALSE(board.next(at_wall));
    EXPECT_EQ(board.bend(at_wall).move, Move::blocked);
    EXPECT_EQ(board.bend(turned(at_wall, Turn::left)).move, Move::edge);

    // The twin is on the east side, so the head goes down that side and under the slab.
    const Pose at_portal = board.pose_of(board.level().starts[1]);
    EXPECT_EQ(board.bend(at_portal).move, Move::jump);
    EXPECT_THAT(coordinates_of(board, board.next(at_portal).value().cell),
                testing::ElementsAre(6, 1, -1));
}

TEST(World, TheCubeKeepsItsCellsInOrderFaceByFace) {
    const Board board(Shape::cube, {.size = {4, 4}});
    ASSERT_EQ(board.cell_count(), 96);
    for (Cell cell = 0; cell < 96; ++cell) {
        EXPECT_THAT(coordinates_of(board, cell),
                    testing::ElementsAre(cell % 4, cell / 4 % 4, cell / 16));
    }
    EXPECT_EQ(board.next({3, Heading::right}), (Pose{2 * 16 + 3, Heading::down, 2}));
}

TEST(World, TheBottomOfANarrowShaftCanBeReachedButGetsNoFood) {
    const std::string holed = "OOOOO\nOOO.O\nOOOOO\n--\n";
    const Board board(read_level("OOOOO\nOOOOO\nOOOOO\n--\n" + holed + holed + ".>"));
    const std::vector heads{board.pose_of(board.level().starts[0])};
    const Cell bottom = board.cell_at({3, 1, 1});
    EXPECT_TRUE(reachable_cells(board, heads)[bottom]);
    const std::vector<bool> in_play = cells_in_play(board, heads);
    EXPECT_FALSE(in_play[bottom]);
    EXPECT_EQ(std::ranges::count(in_play, false), 2);  // With the cell above it.
}

TEST(World, RivalsStartApartWithAClearRunOnEveryBuiltinWorldAndTheCube) {
    std::vector<snake::Setup> setups{setup_for(Mode::cube)};
    for (const auto& world : builtin_levels(Collection::worlds)) {
        setups.push_back(setup_for(world.level));
    }
    ASSERT_EQ(setups.size(), 13U);
    for (snake::Setup& setup : setups) {
        SCOPED_TRACE(setup.level ? setup.level->title : "cube");
        setup.rivals = 3;
        validate(setup);
        Game game(setup);
        while (game.steps() < 3) game.step({});
        for (const Snake& snake : game.state().snakes) EXPECT_FALSE(snake.crash);
    }
}

TEST(World, TakesOnePersonAndAsManyRivalsAsFit) {
    const auto refusal = [](const char* text, int players, int rivals) {
        snake::Setup setup = setup_for(read_level(text));
        setup.players = players;
        setup.rivals = rivals;
        return test::refusal<std::invalid_argument>(validate, setup);
    };
    EXPECT_EQ(refusal("O\n--\n>", 1, 1), "accepted");
    EXPECT_THAT(refusal("O\n--\n>", 1, 2), testing::HasSubstr("starts for 2 of the 3"));
    EXPECT_THAT(refusal("OO\nOO\n--\n.>\n.>", 2, 0), testing::HasSubstr("one player"));
}

/// Ragged, with tunnels, pits and islands.
Level any_world(base::Seed seed) {
    base::Random random(seed);
    const Bounds box{{}, {2 + random.below(4), 2 + random.below(4), 2 + random.below(4)}};
    const int tenths = 3 + random.below(7);
    std::vector<Int3> places{{}};
    for (int i = 0; i < box.volume(); ++i) {
        if (random.below(10) < tenths) places.push_back(box.place(i));
    }
    Level level;
    level.set_solid(solid_of(places));
    level.starts = {best_start(Board(level)).value()};
    return level;
}

RC_GTEST_PROP(AnyWorld, AStepAnAboutTurnAndAStepComeBack, (base::Seed seed)) {
    const Board board(any_world(seed));
    int steps = 0;
    for (int i = 0; i < board.pose_count(); ++i) {
        const Pose from{i / 24, all_headings[i % 4], static_cast<std::uint8_t>(i / 4 % 6)};
        const auto to = board.next(from);
        if (!to) continue;
        ++steps;
        RC_ASSERT(board.has_ground(to->cell, to->face));
        RC_ASSERT(board.next(opposite(*to)).value().cell == from.cell);
    }
    RC_ASSERT(steps >= 24);
}

/// The cells on paths from `from`, which never turn back into the neck.
std::set<Cell> cells_ahead(const Board& board, Pose from) {
    std::set<Cell> cells;
    std::vector<bool> seen(board.pose_count());
    for (std::vector pending{from}; !pending.empty();) {
        const Pose pose = pending.back();
        pending.pop_back();
        for (const Turn turn : all_turns) {
            const auto to = board.next(turned(pose, turn));
            if (!to || seen[board.pose_index(*to)]) continue;
            if (to->cell == board.next(opposite(pose)).value().cell) continue;
            seen[board.pose_index(*to)] = true;
            cells.insert(to->cell);
            pending.push_back(*to);
        }
    }
    return cells;
}

RC_GTEST_PROP(AnyWorld, FoodIsOnlyWhereASnakeCanGetToItAndOutAgain, (base::Seed seed)) {
    snake::Setup setup = setup_for(any_world(seed));
    setup.seed = seed;
    const Game game(setup);
    const Board& board = *game.state().board;
    const Cell food = game.state().food().value();
    RC_ASSERT(cells_ahead(board, game.state().snakes[0].head().entering()).contains(food));

    bool comes_round_again = false;
    for (int i = 0; i < 24 && !comes_round_again; ++i) {
        const Pose there{food, all_headings[i % 4], static_cast<std::uint8_t>(i / 4)};
        comes_round_again = board.next(there) && cells_ahead(board, there).contains(food);
    }
    RC_ASSERT(comes_round_again);
}

RC_GTEST_PROP(AnyWorld, NoTwoThingsShareACell, (base::Seed seed)) {
    snake::Setup setup = setup_for(any_world(seed));
    setup.seed = seed;
    setup.rivals = static_cast<int>(starting_heads(Board(setup.level.value()), 3).size()) - 1;
    validate(setup);
    Game game(setup);
    for (base::Random random(seed); !game.over() && game.steps() < 60;) {
        std::multiset<Cell> cells;
        for (const Item& item : game.state().items) cells.insert(item.cell);
        for (const Snake& snake : game.state().snakes) {
            if (snake.crash) continue;
            for (const Segment& segment : snake.body) cells.insert(segment.cell);
        }
        RC_ASSERT(std::ranges::adjacent_find(cells) == cells.end());
        game.step(test::wander(game.state(), random));
    }
}

}  // namespace
}  // namespace snake3d::snake
