// Food is served only where a snake can eat it and live.
#include <gtest/gtest.h>

#include "snake3d/snake/formats/replay.hpp"
#include "support/levels.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

/// A notch above the room, and a bent passage below it.
const std::string notched = "######\n##.###\n#....#\n#.^..#\n#....#\n#.####\n#..###\n######\n";

TEST(DeadEnds, GetNoFoodWithAnyTwist) {
    snake::Setup setup = setup_for(read_level(notched));
    for (setup.seed = 0; setup.seed < 256; ++setup.seed) {
        setup.twists = {static_cast<unsigned>(setup.seed)};
        const Game game(setup);
        for (const Item& item : game.state().items) {
            const int row = game.state().board->spot_of(item.cell).y;
            ASSERT_TRUE(row >= 2 && row <= 4) << "seed " << setup.seed;
        }
    }
}

TEST(DeadEnds, AreAllThereIsOnALevelWithNoWayRound) {
    EXPECT_EQ(starting_state(setup_for(read_level("#######\n#.>...#\n#######"))).cells.free_count(),
              3);
}

TEST(DeadEnds, AreInNoBuiltInFlatLevelSoItsRoundsAreAsTheyWere) {
    for (const Collection collection : {Collection::mazes, Collection::journey}) {
        for (const auto& [name, level] : builtin_levels(collection)) {
            if (level.solid) continue;
            snake::Setup setup = setup_for(level);
            const int room = starting_state(setup).cells.free_count();
            setup.food_in_dead_ends = true;
            EXPECT_EQ(starting_state(setup).cells.free_count(), room) << name;
        }
    }
}

TEST(DeadEnds, StillGetFoodInARoundFromAnOldReplayThatIsSavedAgain) {
    snake::Setup setup = setup_for(read_level(notched));
    setup.food_in_dead_ends = true;
    EXPECT_EQ(starting_state(setup).cells.playable_count(), 16);
    const Replay round = test::wandering_round(setup, 50);
    EXPECT_EQ(read_replay(write_replay(round)), round);
}

}  // namespace
}  // namespace snake3d::snake
