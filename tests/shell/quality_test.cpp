// Quality that looks after itself.
#include <gmock/gmock.h>

#include "player/player.hpp"
#include "snake3d/shell/frame_rate_watch.hpp"

namespace snake3d::test {
namespace {

using base::Duration;
using base::Quality;

/// Over a thousand frames that repeat `costs`.
bool is_too_slow(const std::vector<Duration>& costs, int cap = 61) {
    shell::FrameRateWatch watch;
    for (std::size_t i = 0; i < 1000; ++i) {
        if (watch.is_too_slow_after(costs[i % costs.size()], cap)) return true;
    }
    return false;
}

void draw_slowly(Player& player) {
    for (int i = 0; i < 100; ++i) player.shell->note_drawing_time(40ms, 61);
}

TEST(FrameRateWatch, ObjectsToSlowFramesThatLast) {
    EXPECT_TRUE(is_too_slow({33ms}));
    EXPECT_TRUE(is_too_slow({33ms, 33ms, 17ms}));
    EXPECT_TRUE(is_too_slow({200ms}, 0));
}

TEST(FrameRateWatch, BearsWithVsyncHiccupsAndAHiddenWindow) {
    EXPECT_FALSE(is_too_slow({17ms}));
    EXPECT_FALSE(is_too_slow({17ms}, 145));
    EXPECT_FALSE(is_too_slow({33ms}, 31));
    EXPECT_FALSE(is_too_slow({400ms, 5ms, 5ms, 5ms}));
    EXPECT_FALSE(is_too_slow({1s}));
}

TEST(Quality, DropsToFastAndSaysSoOnce) {
    Player player;
    EXPECT_EQ(player.shell->settings->quality_in_use(), Quality::high);
    draw_slowly(player);
    EXPECT_EQ(player.shell->settings->quality_in_use(), Quality::fast);
    EXPECT_THAT(player.screen(), HasSubstr("Fast"));

    player.launch();
    draw_slowly(player);
    EXPECT_EQ(player.shell->settings->quality_in_use(), Quality::fast);
    EXPECT_THAT(player.screen(), Not(HasSubstr("Fast")));

    // Once round the choices, back to Automatic, gives high another chance.
    player.tap(Key::escape);
    player.choose({"Settings", "Quality", "Quality", "Quality"});
    EXPECT_EQ(player.row().value, "Automatic");
    EXPECT_EQ(player.shell->settings->quality_in_use(), Quality::high);
}

TEST(Quality, StaysIfItWasChosenOrTheWindowIsInTheBackground) {
    Player chosen({.more = {"--quality", "high"}});
    Player away;
    away.send(base::FocusLost{});
    for (Player* player : {&chosen, &away}) {
        draw_slowly(*player);
        EXPECT_EQ(player->shell->settings->quality_in_use(), Quality::high);
    }
}

}  // namespace
}  // namespace snake3d::test
