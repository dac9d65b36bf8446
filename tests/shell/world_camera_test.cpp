#include <gtest/gtest.h>

#include "player/player.hpp"
#include "screen/screen_player.hpp"

namespace snake3d::test {
namespace {

/// Presses the keys that a ScreenPlayer asks for, until it has eaten `meals` or the round is over.
int eat_by_sight(Player& player, int meals) {
    const auto snake = [&]() -> const snake::Snake& { return player.round().state().snakes[0]; };
    ScreenPlayer eyes;
    player.tap(arrows[static_cast<int>(snake().bearing)]);
    for (int now = 0;
         player.phase() != Phase::over && snake().eaten < meals && player.steps() < 100 * meals;
         now += Screening::frame_ms) {
        const auto arrow = eyes.watch(player.round(), player.shell->frame(), now);
        if (arrow) player.tap(arrows[static_cast<int>(*arrow)]);
        player.frame_of(std::chrono::milliseconds{Screening::frame_ms});
    }
    return snake().eaten;
}

TEST(Worlds, CanBePlayedWithTheArrowKeysFromWhatTheScreenShows) {
    Player player({.level = "ring"});
    EXPECT_EQ(eat_by_sight(player, 3), 3);
}

TEST(Worlds, InAPauseTheCameraGoesRoundTheBackAndReturnsForPlay) {
    Player player({.level = "hill", .speed = 1});
    const auto facing = [&] { return player.shell->frame().camera.facing; };
    player.tap({Key::right, Key::space});
    player.wait(2s);
    const glm::quat paused = facing();
    player.press(Key{'D'});
    player.wait(1500ms);
    player.release(Key{'D'});
    EXPECT_GT(glm::degrees(scene::angle_between(paused, facing())), 150);

    player.tap(Key::space);
    player.wait(500ms);
    EXPECT_EQ(player.steps(), 0);
    EXPECT_LT(glm::degrees(scene::angle_between(paused, facing())), 10);
}

}  // namespace
}  // namespace snake3d::test
