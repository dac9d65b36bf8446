// The game as a citizen of the desktop: pauses, the camera, the window, sound and refusals.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <thread>

#include "game_process.hpp"
#include "support/reading.hpp"

namespace snake3d::test {
namespace {

using namespace std::chrono_literals;

class OnTheDesktop : public testing::Test {
protected:
    /// A snake that goes straight on for ever, so that no test is in a hurry.
    void start_endless_round() {
        game.emplace(computer, Words{"--mode", "wrap", "--speed", "20"});
        game->press({"Up"});
        game->play_to("step");
    }

    /// A slow machine could hide a fault here, but cannot fail a sound game.
    void expect_to_stand_still() {
        const Cells path = game->path();
        const scene::Image before = game->still_picture();
        std::this_thread::sleep_for(200ms);
        game->catch_up();
        EXPECT_TRUE(game->is_paused());
        EXPECT_EQ(game->path(), path);
        EXPECT_TRUE(game->picture().bytes == before.bytes);
    }

    void wait_for_classic_board(glm::ivec2 size) {
        game->wait_until(fmt::format("the board fits a window of {}x{}", size.x, size.y), [&] {
            return game->picture().size == size && game->shows(Hue::blue, {5, 5}) &&
                   game->shows(Hue::gold, {6, 6}) && game->shows(Hue::green, {0, 10}) &&
                   game->shows(Hue::green, {10, 0});
        });
    }

    void reset_camera_to(const scene::Image& home) {
        game->press({"Home"});
        game->wait_until("the camera is home",
                         [&] { return difference(home, game->picture()) < 0.01; });
    }

    /// With the tests' seed the first food lies straight ahead.
    void eat_into_a_recording(const Words& options) {
        computer.variables = {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + recording.string()};
        Words arguments{"--level", computer.write("lanes.txt", ".>......\n........\n")};
        arguments.insert(arguments.end(), options.begin(), options.end());
        game.emplace(computer, arguments);
        game->press({"Right"});
        game->play_to("step");
        game->play_until("the snake eats", [&] { return game->last("step")["scores"][0] > 0; });
    }

    /// From 0 to 1. The recording is bare floats.
    float loudest_sample() const {
        std::ifstream file(recording, std::ios::binary);
        float loudest = 0;
        for (float sample = 0; file.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
            loudest = std::max(loudest, std::abs(sample));
        }
        return loudest;
    }

    void expect_refusal(const Words& arguments, int status, const std::string& cause) const {
        const Outcome outcome = computer.run(arguments);
        EXPECT_EQ(outcome.status, status) << outcome.err;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, testing::StartsWith("snake3d: "));
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    }

    Computer computer;
    const fs::path recording = computer.home / "sound.raw";
    std::optional<GameProcess> game;
};

TEST_F(OnTheDesktop, SpaceAndPHoldTheRoundStillAndLetItGoOn) {
    start_endless_round();
    for (const char* key : {"space", "p"}) {
        game->pause_with(key);
        expect_to_stand_still();
        const auto resumes = game->lines("resume").size();
        const auto steps = static_cast<int>(game->path().size());
        game->press({key});
        EXPECT_EQ(game->lines("resume").size(), resumes + 1);
        game->play_to("step", steps + 1);
        const scene::Image before = game->picture();
        game->play_until("the picture moves",
                         [&] { return difference(before, game->picture()) > 0; });
    }
}

TEST_F(OnTheDesktop, LosingTheFocusPauses) {
    start_endless_round();
    computer.desktop.open_another_window();
    game->wait_until("the round pauses", [&] { return game->is_paused(); });
    game->catch_up();
    const Cells path = game->path();
    computer.desktop.xdotool({"key", "Up"});  // The other window's key.
    game->catch_up();
    EXPECT_TRUE(game->is_paused());
    EXPECT_EQ(game->path(), path);
}

TEST_F(OnTheDesktop, AFrameOfOverASecondPauses) {
    start_endless_round();
    game->process().freeze_during([] { std::this_thread::sleep_for(1100ms); });
    game->catch_up();
    expect_to_stand_still();
}

TEST_F(OnTheDesktop, WasdFliesTheCameraAndHomeBringsItBack) {
    game.emplace(computer, Words{"--window", "400x300", "--mode", "classic"});
    game->press({"w", "s"});  // They cancel, but bring up the hint that a first flight earns.
    const scene::Image home = game->still_picture();
    const auto growth = [&] {
        return share_of(game->picture(), Hue::green) / share_of(home, Hue::green);
    };
    const auto middle = [&] { return middle_of(game->picture(), Hue::green); };

    game->hold_until("w", "the lawn is nearer", [&] { return growth() > 1.1; });
    reset_camera_to(home);
    game->hold_until("s", "the lawn is further off", [&] { return growth() < 0.9; });
    reset_camera_to(home);
    game->hold_until("a", "the lawn is to the right", [&] { return middle() > 0.54; });
    reset_camera_to(home);
    game->hold_until("d", "the lawn is to the left", [&] { return middle() < 0.46; });
    reset_camera_to(home);
    EXPECT_TRUE(game->lines("step").empty());
}

TEST_F(OnTheDesktop, TheBoardFitsAResizedWindowWhoseSizeIsRemembered) {
    game.emplace(computer, Words{"--mode", "classic"});
    for (const glm::ivec2 size : {glm::ivec2{1000, 400}, glm::ivec2{420, 700}}) {
        game->resize(size);
        wait_for_classic_board(size);
    }
    game.emplace(computer, Words{});
    EXPECT_EQ(game->picture().size, glm::ivec2(420, 700));
}

TEST_F(OnTheDesktop, ANewSizeThatIsAnnouncedBeforeItTakesEffectIsNotLost) {
    game.emplace(computer, Words{"--mode", "classic"});
    computer.desktop.announce_size(computer.desktop.focused("snake3d").value(), {500, 400});
    game->catch_up();
    game->resize({500, 400});
    wait_for_classic_board({500, 400});
}

TEST_F(OnTheDesktop, F11FillsTheScreenAndGoesBack) {
    game.emplace(computer, Words{"--mode", "classic"});
    game->press({"F11"});
    wait_for_classic_board(Desktop::screen_size);
    game->press({"F11"});
    wait_for_classic_board({800, 600});
    game.emplace(computer, Words{});
    EXPECT_EQ(game->picture().size, glm::ivec2(800, 600));
}

TEST_F(OnTheDesktop, F12SavesWhatTheWindowShows) {
    game.emplace(computer, Words{});
    const scene::Image shown = game->still_picture();
    game->press({"F12"});
    game->quit();
    const std::vector<fs::path> files(
        fs::directory_iterator(computer.home / "data/snake3d/screenshots"), {});
    ASSERT_EQ(files.size(), 1);
    EXPECT_EQ(difference(scene::decode_png(contents_of(files[0]), 3), shown), 0);
}

TEST_F(OnTheDesktop, BothQualitiesShowTheSameBoardInTheirOwnWay) {
    std::vector<scene::Image> pictures;
    for (const char* quality : {"fast", "high"}) {
        game.emplace(computer,
                     Words{"--mode", "classic", "--quality", quality, "--window", "400x300"});
        wait_for_classic_board({400, 300});
        pictures.push_back(game->still_picture());
        game->press({"Up"});
        EXPECT_EQ(game->play_to("step")["snakes"][0][0], (Json{5, 4}));
    }
    EXPECT_GT(difference(pictures[0], pictures[1]), 0);
    EXPECT_NEAR(share_of(pictures[0], Hue::green), share_of(pictures[1], Hue::green), 0.05);
}

TEST_F(OnTheDesktop, EatingIsHeard) {
    computer.write("config/snake3d/settings.json", R"({"version": 1, "volume": 100})");
    eat_into_a_recording({"--speed", "20"});
    game->play_until("it is louder than music", [&] { return loudest_sample() > 0.2F; });
}

TEST_F(OnTheDesktop, EatingIsSilentUnderMute) {
    eat_into_a_recording({"--speed", "20", "--mute"});
    game->play_to("step", static_cast<int>(game->path().size()) + 10);
    game->quit();
    EXPECT_EQ(loudest_sample(), 0);
}

TEST_F(OnTheDesktop, WithNoDisplayTheGameSaysSoButCommandsStillWork) {
    computer.variables = {"DISPLAY="};
    expect_refusal({}, 1, "no display");
    EXPECT_EQ(computer.run({"autopilot", "--games", "1", "--size", "4"}).status, 0);
}

TEST_F(OnTheDesktop, WithAnOldOpenGlTheGameNamesTheVersionThatItNeeds) {
    computer.variables = {"MESA_GL_VERSION_OVERRIDE=2.1"};
    expect_refusal({}, 1, "OpenGL 3.3");
}

TEST_F(OnTheDesktop, AWrongCommandLineExitsWithTwoAndAFaultyFileWithOne) {
    expect_refusal({"--colour"}, 2, "--colour");
    expect_refusal({"--size", "3"}, 2, "4 to 128");
    expect_refusal({"tank", "--mode", "cube"}, 2, "--mode");
    expect_refusal({"replay", "missing.json"}, 1, "missing.json");
    expect_refusal({"--level", computer.write("typo.txt", "#####\n#.>?#\n#####\n")}, 1,
                   "line 2, column 4");
}

}  // namespace
}  // namespace snake3d::test
