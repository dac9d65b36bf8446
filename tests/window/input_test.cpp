// Keys, mouse buttons and a gamepad, as the real window gets them.
#include <SDL_gamecontroller.h>
#include <gtest/gtest.h>

#include "game_process.hpp"

namespace snake3d::test {
namespace {

class Input : public testing::Test {
protected:
    void start_with_gamepad(const Words& arguments) {
        computer.variables = {std::string("LD_PRELOAD=") + SNAKE3D_PRELOADED_PAD,
                              "SNAKE3D_PAD=" + computer.home.path().string()};
        game.emplace(computer, arguments);
    }

    void tap(SDL_GameControllerButton button) {
        for (const int bits : {1 << button, 0}) {
            const fs::path file = computer.write("buttons", std::to_string(bits));
            game->wait_until("the game has read the gamepad", [&] { return !exists(file); });
        }
        game->catch_up();
    }

    /// Where Quit is in the main menu, at the usual window size.
    void point_at_quit() const {
        const std::string window = std::to_string(computer.desktop.focused("snake3d").value());
        computer.desktop.xdotool({"mousemove", "--window", window, "300", "475"});
    }

    /// Moves the highlight to the menu's last row, which is Quit.
    void open_menu_at_quit() { game->press({"Escape", "Up", "Up"}); }

    Computer computer;
    std::optional<GameProcess> game;
};

TEST_F(Input, OnAFrenchKeyboardCtrlQQuitsAndCtrlADoesNot) {
    computer.desktop.run({"setxkbmap", "fr"});
    game.emplace(computer, Words{});
    const std::string place_of_us_q = "24";
    const std::string place_of_us_a = "38";
    game->press({"ctrl+" + place_of_us_q});
    computer.desktop.xdotool({"key", "ctrl+" + place_of_us_a});
    EXPECT_EQ(game->process().finish().status, 0);
}

TEST_F(Input, TheKeypadSteersAndMovesInMenus) {
    game.emplace(computer, Words{"--mode", "wrap", "--speed", "20"});
    game->press({"KP_Left", "KP_Down", "KP_Right"});
    game->play_to("step", 3);
    EXPECT_EQ(game->path()[2], (std::vector{5, 6}));
    game->press({"Escape", "KP_Up", "KP_Up"});
    computer.desktop.xdotool({"key", "KP_Enter"});
    EXPECT_EQ(game->process().finish().status, 0);
}

TEST_F(Input, AltEnterOnQuitGoesFullScreen) {
    game.emplace(computer, Words{});
    open_menu_at_quit();
    game->press({"ctrl+Return", "alt+Return"});
    game->wait_until("it is full screen",
                     [&] { return game->picture().size == Desktop::screen_size; });
}

TEST_F(Input, OnlyTheLeftButtonClicksInAMenu) {
    game.emplace(computer, Words{});
    game->press({"Escape"});
    point_at_quit();
    computer.desktop.xdotool({"click", "3", "click", "2"});
    game->catch_up();
    computer.desktop.xdotool({"click", "1"});
    EXPECT_EQ(game->process().finish().status, 0);
}

TEST_F(Input, AGamepadSteersAndRumblesAtACrash) {
    start_with_gamepad({"--speed", "20"});
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    game->play_to("over");
    EXPECT_EQ(game->path().back(), (std::vector{0, 5}));
    game->wait_until("the pad rumbles", [&] { return exists(computer.home / "rumbled"); });
}

TEST_F(Input, AGamepadIsIgnoredWhileAnotherWindowHasTheFocus) {
    start_with_gamepad({"--mode", "wrap"});
    const std::string window = std::to_string(computer.desktop.focused("snake3d").value());
    tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
    computer.desktop.open_another_window();
    game->wait_until("the round pauses", [&] { return game->is_paused(); });
    game->catch_up();
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(game->lines("resume").empty());

    computer.desktop.xdotool({"windowactivate", "--sync", window});
    game->wait_until("it has the focus",
                     [&] { return computer.desktop.focused("snake3d").has_value(); });
    game->catch_up();
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game->lines("resume").size(), 1);
}

}  // namespace
}  // namespace snake3d::test
