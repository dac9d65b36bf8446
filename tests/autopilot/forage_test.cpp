#include <gtest/gtest.h>

#include "snake3d/autopilot/rival.hpp"
#include "support/picture.hpp"

namespace snake3d::autopilot {
namespace {

using namespace snake;
using test::game_from;

TEST(Rival, AHardOneTurnsTowardTheFood) {
    const Game game = game_from({"....",  //
                                 "*.U.",  //
                                 "..^."});
    EXPECT_EQ(rival_turn(game.position(), 0, Strength::hard), Turn::left);
}

}  // namespace
}  // namespace snake3d::autopilot
