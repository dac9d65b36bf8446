// The window among others: maximised, full screen, too large, and its pointer.
#include <gtest/gtest.h>

#include "game_process.hpp"
#include "support/reading.hpp"

namespace snake3d::test {
namespace {

class TheWindow : public testing::Test {
protected:
    void wait_for_size(glm::ivec2 size) {
        game->wait_until("the window has its size", [&] { return game->picture().size == size; });
        game->catch_up();
    }

    void wait_until_maximised() {
        game->wait_until("the window is as wide as the screen",
                         [&] { return game->picture().size.x == Desktop::screen_size.x; });
        game->catch_up();
    }

    void ask_window_manager(const std::string& change) const {
        computer.desktop.run({"wmctrl", "-r", "snake3d", "-b", change});
    }

    void expect_to_come_back_maximised_after(const std::string& change) {
        game.emplace(computer, Words{});
        game->resize({500, 400});
        ask_window_manager(change);
        wait_until_maximised();

        game.emplace(computer, Words{});
        wait_until_maximised();
        ask_window_manager("remove,maximized_vert,maximized_horz");
        wait_for_size({500, 400});

        game.emplace(computer, Words{});
        EXPECT_EQ(game->picture().size, glm::ivec2(500, 400));
    }

    void mock_display(const std::string& kind) {
        computer.variables = {std::string("LD_PRELOAD=") + SNAKE3D_PRELOADED_DISPLAY,
                              "SNAKE3D_DISPLAY=" + kind};
    }

    Computer computer;
    std::optional<GameProcess> game;
};

TEST_F(TheWindow, ComesBackMaximisedAndRemembersItsPlainSize) {
    expect_to_come_back_maximised_after("add,maximized_vert,maximized_horz");
}

TEST_F(TheWindow, ComesBackMaximisedFromTheWindowManagersFullScreen) {
    expect_to_come_back_maximised_after("add,fullscreen");
}

TEST_F(TheWindow, KeepsItsSizeOnARetinaDisplay) {
    mock_display("retina");
    game.emplace(computer, Words{});
    game->resize({700, 600});
    game->quit();
    const Json saved = Json::parse(contents_of(computer.home / "config/snake3d/settings.json"));
    EXPECT_EQ(saved["maximised"], false);
    EXPECT_EQ(saved["window"], (Json{700, 600}));
}

TEST_F(TheWindow, ShowsTheSamePictureIfTheDriverRefusesToCopyOne) {
    const scene::Image usual = GameProcess(computer, {"--window", "400x300"}).still_picture();
    for (const auto& [display, quality] :
         {std::pair{"no-depth-blit", "fast"}, {"no-blit", "fast"}, {"no-blit", "high"}}) {
        mock_display(display);
        game.emplace(computer, Words{"--window", "400x300", "--quality", quality});
        // Only the edges differ, which are no longer smoothed.
        EXPECT_LT(difference(game->still_picture(), usual), 0.12) << display << ' ' << quality;
    }
}

TEST_F(TheWindow, TakesNoChordWithSuperForAPlainKey) {
    game.emplace(computer, Words{});
    game->press({"super+m", "super+space"});
    game->quit();
    EXPECT_FALSE(exists(computer.home / "config/snake3d/settings.json"));
}

TEST_F(TheWindow, StaysFullScreenWhenAnotherTakesTheFocus) {
    game.emplace(computer, Words{"--fullscreen"});
    wait_for_size(Desktop::screen_size);
    computer.desktop.open_another_window();
    game->catch_up();
    computer.desktop.run({"wmctrl", "-s", "0"});
    game->catch_up();
    EXPECT_EQ(game->picture().size, Desktop::screen_size);
}

TEST_F(TheWindow, HidesThePointerInFullScreenUntilItMoves) {
    const Desktop& desktop = computer.desktop;
    game.emplace(computer, Words{});
    game->press({"c"});
    EXPECT_TRUE(desktop.shows_pointer());
    game->press({"F11"});
    wait_for_size(Desktop::screen_size);
    game->press({"c"});
    game->wait_until("the pointer is hidden", [&] { return !desktop.shows_pointer(); });
    desktop.xdotool({"mousemove_relative", "5", "5"});
    game->wait_until("the pointer shows", [&] { return desktop.shows_pointer(); });
    game->press({"c", "F11"});
    wait_for_size({800, 600});
    EXPECT_TRUE(desktop.shows_pointer());
}

TEST_F(TheWindow, IsCutToTheScreenBeforeItOpens) {
    computer.write("config/snake3d/settings.json", R"({"version": 1, "window": [16384, 16384]})");
    game.emplace(computer, Words{});
    EXPECT_LE(game->picture().size.x, Desktop::screen_size.x);
    EXPECT_LE(game->picture().size.y, Desktop::screen_size.y);
    EXPECT_LT(game->process().peak_megabytes(), 1024);  // One buffer of the size asked for.
}

}  // namespace
}  // namespace snake3d::test
