#include "snake3d/snake/game.hpp"

#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace snake3d::snake {
namespace {

using core::Result;
using test::game_from;
using test::Picture;
using test::picture_of;

TEST(Rules, TheCellThatTheTailLeavesIsFree) {
    Game game = game_from({">v.*",  //
                           "L<.."});
    for (int i = 0; i < 8; ++i) game.step({Turn::right});
    EXPECT_FALSE(game.over());
    EXPECT_EQ(picture_of(game.position()), (Picture{">v.*",  //
                                                    "L<.."}));
}

}  // namespace
}  // namespace snake3d::snake
