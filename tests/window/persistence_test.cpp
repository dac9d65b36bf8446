// What lasts from one run of the game to the next: scores, keys, rounds and replays.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "game_process.hpp"
#include "player/player.hpp"
#include "support/reading.hpp"

namespace snake3d::test {
namespace {

class AcrossRuns : public testing::Test {
protected:
    Json check_recording() const {
        const Outcome outcome = computer.run({"check", recording});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return Json::parse(outcome.out);
    }

    /// The keys that open the menu and choose those rows, found on a twin of the game that has no
    /// window.
    Words keys_to(std::initializer_list<const char*> rows) const {
        Player twin;
        twin.quit();
        const fs::path data = computer.home / "data/snake3d";
        if (exists(data)) fs::copy(data, twin.folders.data, fs::copy_options::recursive);
        twin.launch({.speed = 20});
        twin.choose(rows);
        Words keys;
        for (const Key key : twin.keys_pressed)
            keys.push_back(key == Key::enter    ? "Return"
                           : key == Key::escape ? "Escape"
                                                : name(key));
        return keys;
    }

    Computer computer;
    const std::string recording = computer.home / "round.json";
};

TEST_F(AcrossRuns, AScoreIsStillThereAfterARestart) {
    const Words options{"--speed", "20"};
    const scene::Image with_no_best = GameProcess(computer, options).still_picture();
    {
        GameProcess game(computer, options);
        game.press({"Right", "Down", "Left"});
        EXPECT_EQ(game.play_to("over")["scores"], Json{1});
    }
    const std::string table = computer.run({"scores"}).out;
    EXPECT_THAT(table, testing::HasSubstr("Snake, classic, 11x11, speed 20"));
    const Json saved = Json::parse(contents_of(computer.home / "data/snake3d/scores.json"));
    EXPECT_EQ(saved["tables"][0]["scores"][0]["score"], 1);

    GameProcess game(computer, options);
    EXPECT_GT(difference(with_no_best, game.still_picture()), 0);
    game.press(keys_to({"Scores", "1.  1 point"}));
    EXPECT_EQ(game.play_to("over")["scores"], Json{1});
    game.quit();
    EXPECT_EQ(computer.run({"scores"}).out, table);
}

TEST_F(AcrossRuns, AKeyReboundInTheMenuSteersFromThenOn) {
    {
        GameProcess game(computer, {"--speed", "20"});
        game.press(keys_to({"Settings", "Keys", "Right"}));
        game.press({"x"});
        game.press({"Escape", "Escape", "Escape", "x"});
        EXPECT_EQ(game.play_to("step")["snakes"][0][0], (Json{6, 5}));
    }
    GameProcess game(computer, {"--speed", "20"});
    game.press({"Right", "Left", "Up", "x"});
    game.play_to("step", 3);
    EXPECT_EQ(game.path()[0], (std::vector{4, 5}));  // The old key no longer steers.
    EXPECT_EQ(game.path()[2], (std::vector{5, 4}));
}

TEST_F(AcrossRuns, ARecordedRoundChecksOutAndReplaysToTheSameEnd) {
    GameProcess played(computer, {"--speed", "20", "--record", recording});
    played.press({"Right", "Down", "Left"});
    const Json over = played.play_to("over");
    played.quit();
    const Json report = check_recording();
    EXPECT_EQ(report["result"], "wall");
    EXPECT_EQ(report["scores"], Json{1});

    GameProcess watched(computer, {"replay", recording});
    EXPECT_EQ(watched.play_to("over"), over);
    EXPECT_EQ(watched.path(), played.path());
}

TEST_F(AcrossRuns, ARoundOutlivesACrashARewindAndAQuitAndIsReplayedWithoutTheCrash) {
    // After the turn in front of the wall, the snake wraps round for ever. The lane is narrow, so
    // that it eats: a round of 0 is not kept.
    std::string rows = "###.#\n###.#\n.>..#\n";
    for (int i = 0; i < 9; ++i) rows += "###.#\n";
    const std::string level = computer.write("post.txt", rows);
    GameProcess first(computer, {"--level", level, "--speed", "20"});
    first.press({"Right"});
    EXPECT_EQ(first.play_to("over")["result"], "wall");
    first.press({"BackSpace"});
    EXPECT_EQ(first.play_to("rewind")["snakes"][0][0], (Json{3, 2}));
    first.press({"Up"});
    EXPECT_EQ(first.play_to("step", 3)["snakes"][0][0], (Json{3, 1}));
    first.play_until("the snake eats", [&] { return first.last("step")["scores"][0] > 0; });
    first.quit();

    GameProcess second(computer, {"--record", recording});
    second.press({"Return"});
    EXPECT_EQ(second.play_to("ready", 2)["snakes"], first.last("step")["snakes"]);
    second.press({"Up"});
    second.play_to("step", 2);
    second.quit();

    Cells path = first.path();
    for (const std::vector<int>& cell : second.path()) path.push_back(cell);
    EXPECT_EQ(check_recording()["steps"], path.size());
    EXPECT_EQ(check_recording()["assisted"], true);

    GameProcess watched(computer, {"replay", recording});
    watched.play_to("step", static_cast<int>(path.size()));
    EXPECT_EQ(watched.path(), path);
}

TEST_F(AcrossRuns, BeingTerminatedKeepsTheRound) {
    GameProcess first(computer, {"--mode", "wrap", "--speed", "20"});
    first.press({"Right", "Down", "Left"});
    first.play_to("step", 3);
    first.pause_with("p");  // The signal must also wake a game that is asleep.
    first.process().signal(SIGTERM);
    first.process().finish();

    GameProcess second(computer, {});
    second.press({"Return"});
    const Json kept = second.play_to("ready", 2);
    EXPECT_EQ(kept["snakes"], first.last("step")["snakes"]);
    EXPECT_EQ(kept["food"], first.last("step")["food"]);
}

}  // namespace
}  // namespace snake3d::test
