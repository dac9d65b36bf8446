// Every board and game, played with real keys.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "game_process.hpp"

namespace snake3d::test {
namespace {

using testing::AnyOf;

Cells first(int count, Cells cells) {
    cells.resize(count);
    return cells;
}

void expect_snakes_and_food(GameProcess& game, const Json& line) {
    constexpr std::array hues{Hue::blue, Hue::red};
    for (std::size_t i = 0; i < std::min(hues.size(), line["snakes"].size()); ++i) {
        EXPECT_TRUE(game.shows(hues[i], line["snakes"][i][0])) << line;
    }
    EXPECT_TRUE(game.shows(Hue::gold, line["food"][0])) << line;
}

class Playing : public testing::Test {
protected:
    Computer computer;
};

TEST_F(Playing, TheClassicBoardWaitsWithASnakeAndFoodOnALawn) {
    GameProcess game(computer, {});
    EXPECT_EQ(game.last("ready"), Json::parse(R"({"event":"ready","game":"snake","seed":1,
        "width":11,"height":11,"snakes":[[[5,5],[5,6]]],"food":[[6,6]]})"));
    const scene::Image picture = game.picture();
    EXPECT_EQ(picture.size, glm::ivec2(800, 600));
    EXPECT_GT(share_of(picture, Hue::green), 0.2);
    EXPECT_GT(share_of(picture, Hue::teal), 0.03) << "the sky";
    expect_snakes_and_food(game, game.last("ready"));
    EXPECT_TRUE(game.shows(Hue::green, {4, 4}));
    EXPECT_TRUE(game.lines("step").empty());
}

TEST_F(Playing, TheSnakeTurnsEatsAndCrashesAndSpaceStartsAgain) {
    GameProcess game(computer, {});
    game.press({"Right", "Down", "Left"});
    const Json over = game.play_to("over");
    EXPECT_EQ(over["result"], "wall");
    EXPECT_EQ(over["scores"], Json{1});
    EXPECT_EQ(game.path(), (Cells{{6, 5}, {6, 6}, {5, 6}, {4, 6}, {3, 6}, {2, 6}, {1, 6}, {0, 6}}));
    EXPECT_EQ(game.lines("step")[0]["ms"], 500);
    EXPECT_EQ(game.last("step")["snakes"][0].size(), 3);
    game.wait_until("the snake is seen at the wall", [&] {
        return game.shows(Hue::blue, {1, 6}) && game.shows(Hue::green, {5, 5});
    });

    game.press({"space"});
    EXPECT_EQ(game.play_to("ready", 2), game.lines("ready")[0]);
    expect_snakes_and_food(game, game.last("ready"));
}

TEST_F(Playing, AnyKeyStartsRetro) {
    GameProcess game(computer, {"--mode", "retro"});
    const scene::Image before = game.picture();
    game.press({"x", "Down", "Right"});
    EXPECT_EQ(game.play_to("over")["result"], "wall");
    EXPECT_EQ(game.play_to("step", 2)["scores"], Json{1});
    EXPECT_EQ(game.path().back(), (std::vector{21, 12}));
    game.catch_up();
    EXPECT_GT(difference(before, game.picture()), 0.005);

    game.press({"space", "x"});
    EXPECT_EQ(game.play_to("over", 2)["result"], "wall");
    EXPECT_EQ(game.path().back(), (std::vector{21, 11}));
}

TEST_F(Playing, OnTheWrappingBoardTheSnakeComesBackFromTheOtherEdge) {
    GameProcess game(computer, {"--mode", "wrap", "--size", "5", "--speed", "20"});
    expect_snakes_and_food(game, game.last("ready"));
    game.press({"Left"});
    game.play_to("step", 5);
    EXPECT_EQ(first(5, game.path()), (Cells{{1, 2}, {0, 2}, {4, 2}, {3, 2}, {2, 2}}));
}

TEST_F(Playing, GoingStraightRoundTheCubeCrossesFourFacesAndReturns) {
    GameProcess game(computer, {"--mode", "cube", "--size", "3", "--speed", "10"});
    EXPECT_GT(share_of(game.picture(), Hue::green), 0.05);
    EXPECT_GT(share_of(game.picture(), Hue::blue), 0.005);
    game.press({"Right"});
    EXPECT_EQ(game.play_to("step", 12)["snakes"][0][0], game.last("ready")["snakes"][0][0]);
    std::set<int> faces;
    for (const std::vector<int>& cell : game.path()) faces.insert(cell.at(2));
    EXPECT_EQ(faces.size(), 4);
    game.play_until("the camera has followed the snake",
                    [&] { return share_of(game.picture(), Hue::blue) > 0.005; });
}

TEST_F(Playing, ABuiltInMazeHasWallsToCrashInto) {
    GameProcess game(computer, {"--level", "garden", "--speed", "20"});
    EXPECT_EQ(game.last("ready")["width"], 13);
    expect_snakes_and_food(game, game.last("ready"));
    game.press({"space"});
    EXPECT_EQ(game.play_to("over")["result"], "wall");
}

TEST_F(Playing, ALevelFileIsPlayedThroughItsPortalsToAWin) {
    const std::string level = computer.write("tube.txt", "Tube\n########\n#1...>1#\n########\n");
    GameProcess game(computer, {"--level", level, "--speed", "20"});
    game.press({"Right"});
    EXPECT_EQ(game.play_to("over")["result"], "won");
    EXPECT_EQ(first(2, game.path()), (Cells{{2, 1}, {3, 1}}));
    EXPECT_EQ(game.last("step")["snakes"][0].size(), 4);
}

TEST_F(Playing, ANibblesLevelPlaysAsItIs) {
    const char* elsewhere = std::getenv("SNAKE3D_NIBBLES_LEVELS");
    const fs::path folder = elsewhere ? elsewhere : "/usr/share/gnome-nibbles/levels";
    if (!exists(folder)) GTEST_SKIP() << "gnome-nibbles is not installed";
    GameProcess game(computer, {"--level", folder / "level001.gnl", "--speed", "20"});
    EXPECT_EQ(game.last("ready")["width"], 92);
    EXPECT_EQ(game.last("ready")["height"], 66);
    EXPECT_GT(share_of(game.picture(), Hue::green), 0.2);
    const double snake_share = share_of(game.still_picture(), Hue::blue);
    ASSERT_GT(snake_share, 0.0003);

    // Thirty cells lead far out of the first view.
    game.press({"space"});
    game.play_to("step", 30);
    game.pause_with("p");
    const scene::Image far_end = game.still_picture();
    EXPECT_GT(share_of(far_end, Hue::blue), snake_share / 2);
    EXPECT_NEAR(middle_of(far_end, Hue::blue), 0.5, 0.35);
}

TEST_F(Playing, TheSecondPlayerSteersWithIJKL) {
    GameProcess game(computer, {"--players", "2", "--speed", "20"});
    expect_snakes_and_food(game, game.last("ready"));
    game.press({"Left", "l", "i", "Down", "j"});
    game.play_to("over");
    EXPECT_EQ(first(3, game.path(0)), (Cells{{7, 7}, {7, 8}, {7, 9}}));
    EXPECT_EQ(first(3, game.path(1)), (Cells{{3, 3}, {3, 2}, {2, 2}}));

    const auto steps = static_cast<int>(game.lines("step").size());
    game.press({"F2", "l", "k"});
    EXPECT_EQ(game.play_to("step", steps + 2)["snakes"][1][0], (Json{3, 4}));
}

TEST_F(Playing, RivalsSteerThemselvesAndOutliveAPlayerWhoDoesNot) {
    GameProcess game(computer, {"--rivals", "2", "--size", "15", "--speed", "20"});
    expect_snakes_and_food(game, game.last("ready"));
    game.press({"Up"});
    const Json over = game.play_to("over");
    EXPECT_THAT(over["result"].get<std::string>(), AnyOf("wall", "rival"));
    ASSERT_EQ(over["scores"].size(), 3);
    EXPECT_GT(over["scores"][1].get<int>() + over["scores"][2].get<int>(), 0);
}

TEST_F(Playing, TheAutopilotFillsTheBoardWithNoKeyPressed) {
    GameProcess game(computer, {"--autopilot", "--size", "6", "--speed", "200"});
    const Json over = game.play_to("over");
    EXPECT_EQ(over["result"], "won");
    EXPECT_EQ(over["scores"], Json{34});
    game.wait_until("the snake is seen to cover the lawn",
                    [&] { return share_of(game.picture(), Hue::blue) > 0.05; });
    EXPECT_EQ(computer.run({"scores"}).out, "No scores yet.\n");
}

TEST_F(Playing, BreakoutIsServedScoredAndLost) {
    GameProcess game(computer, {"breakout", "--window", "400x300"});
    const Json ready = game.last("ready");
    EXPECT_EQ(ready["game"], "breakout");
    const scene::Image before = game.picture();
    EXPECT_GT(share_of(before, Hue::blue) + share_of(before, Hue::teal), 0.3) << "night";

    game.press({"space"});
    game.play_to("step");
    game.play_until("a brick breaks", [&] { return game.last("step")["scores"][0] > 0; });
    EXPECT_LT(game.last("step")["bricks"], ready["bricks"]);
    game.hold_until("Left", "the paddle is far to the left",
                    [&] { return game.last("step")["paddle"] < 80; });
    EXPECT_GT(difference(before, game.picture()), 0.002);
    game.play_until("every ball is lost", [&] {
        if (!game.lines("over").empty()) return true;
        game.press({"space"});
        return false;
    });
    EXPECT_EQ(game.last("over")["result"], "lost");
    game.quit();
    EXPECT_THAT(computer.run({"scores"}).out, testing::HasSubstr("Breakout"));
}

TEST_F(Playing, TheTankAimsFiresAndDrives) {
    GameProcess game(computer, {"tank"});
    const Json ready = game.last("ready");
    EXPECT_EQ(ready["game"], "tank");
    const scene::Image before = game.picture();
    EXPECT_GT(share_of(before, Hue::gold), 0.3) << "the desert";

    game.press({"a", "a", "space"});
    const Json early = game.play_to("step", 5);
    const Json later = game.play_to("step", 15);
    EXPECT_EQ(later["barrel"], ready["barrel"].get<int>() + 10);
    ASSERT_EQ(later["missiles"].size(), 1);
    EXPECT_LT(later["missiles"][0][1], early["missiles"][0][1]);

    game.hold_until("Right", "the tank has driven to the right",
                    [&] { return game.last("step")["tank"] > ready["tank"].get<int>() + 100; });
    EXPECT_GT(difference(before, game.picture()), 0.002);
}

}  // namespace
}  // namespace snake3d::test
