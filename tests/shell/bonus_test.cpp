// Breakout and Tank through the shell.
#include "player/player.hpp"
#include "snake3d/breakout/view.hpp"
#include "snake3d/tank/view.hpp"

namespace snake3d::test {
namespace {

/// The pixel that shows a point of a game's field.
glm::vec2 pixel_of(Player& player, const scene::Field& field, int x, int y) {
    const scene::ViewProjection projection(player.shell->frame().camera, {800, 600});
    return projection.pixel_of(field.place(base::from_units(x, y))).value();
}

std::string after_a_tick(Player& player) {
    player.wait(10ms);
    return player.trace().back();
}

TEST(Breakout, WaitsForSpaceWhichServes) {
    Player player({.game = "breakout"});
    player.wait(1s);
    EXPECT_THAT(player.trace(), ElementsAre(HasSubstr(R"("game":"breakout")")));
    player.tap(Key::space);
    EXPECT_EQ(after_a_tick(player),
              R"({"event":"step","ms":10,"ball":[242,288],"paddle":240,"bricks":15,"scores":[0]})");
}

TEST(Breakout, ThePaddleFollowsTheArrowsAsSeenOnScreenOrTheMouse) {
    Player player({.game = "breakout"});
    player.press(Key::left);
    player.wait(90ms);
    EXPECT_THAT(after_a_tick(player), HasSubstr(R"("ball":[240,290],"paddle":170)"));
    player.release(Key::left);
    player.point_at(pixel_of(player, breakout::ground, 400, 200));
    EXPECT_THAT(after_a_tick(player), HasSubstr(R"("paddle":400)"));

    player.drag({785, 0});  // Half a turn.
    player.tap(Key::right);
    EXPECT_THAT(after_a_tick(player), HasSubstr(R"("paddle":393)"));
}

TEST(Breakout, IsLostRankedOnceAndPlayedAgain) {
    Player player({.game = "breakout"});
    player.press(Key::left);
    for (int serves = 0; serves < 100 && player.phase() != Phase::over; ++serves) {
        player.tap(Key::space);
        for (int i = 0; i < 20 && player.phase() != Phase::over; ++i) player.wait(100ms);
    }
    EXPECT_THAT(player.trace().back(), HasSubstr(R"("over","result":"lost")"));
    const int score = player.status().scores[0];
    player.wait(1s);
    player.tap(Key::space);
    EXPECT_EQ(player.phase(), Phase::ready);
    player.quit();
    EXPECT_THAT(player.ranked(), ElementsAre(score));
}

TEST(Breakout, QuittingMidwayRanksTheScore) {
    Player player({.game = "breakout"});
    player.tap(Key::space);
    player.wait(1200ms);
    const int score = player.status().scores[0];
    player.quit();
    EXPECT_THAT(player.ranked(), ElementsAre(score));
}

TEST(Tank, ItsFirstKeyStartsItAndActs) {
    for (const auto& [key, effect] :
         {std::pair{Key::space,
                    R"("ms":10,"tank":400,"barrel":45,"missiles":[[471,529]],"scores":[0]})"},
          {Key{'A'}, R"("barrel":50)"},
          {Key{'D'}, R"("barrel":40)"},
          {Key::left, R"("tank":396)"},
          {Key{'Q'}, R"("missiles":[[)"},
          {Key{'E'}, R"("missiles":[[)"},
          {Key{'R'}, R"("missiles":[[)"}}) {
        Player player({.game = "tank"});
        player.tap({Key::up, Key{'W'}, Key::backspace});
        EXPECT_EQ(player.phase(), Phase::ready);
        player.tap(key);
        EXPECT_THAT(after_a_tick(player), HasSubstr(effect));
    }
}

TEST(Tank, AAndDBelongToTheBarrelNotTheCamera) {
    Player player({.game = "tank"});
    const glm::vec3 eye = player.shell->frame().camera.eye();
    player.press(Key{'A'});
    player.wait(2s);
    EXPECT_THAT(player.trace().back(), HasSubstr(R"("barrel":180)"));
    EXPECT_LT(distance(player.shell->frame().camera.eye(), eye), 0.001);
}

TEST(Tank, TheMouseAimsOnceItIsMovedEvenBeforeTheStart) {
    Player player({.game = "tank"});
    player.send(base::PointerMoved{100, 300, false});
    EXPECT_THAT(player.screen(), Not(testing::ContainsRegex("[0-9], [0-9]")));

    const glm::vec2 above = pixel_of(player, tank::ground, 400, 200);
    EXPECT_TRUE(player.send(base::PointerMoved{above.x, above.y}).picture_changed);
    EXPECT_THAT(player.screen(), HasSubstr("400, 200"));
    EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);
    player.click_at(above);
    EXPECT_THAT(after_a_tick(player),
                HasSubstr(R"("ms":10,"tank":400,"barrel":90,"missiles":[[400,)"));
}

TEST(Tank, APauseLetsGoOfTheKeysAndTheSpaceThatEndsItDoesNotFire) {
    Player player({.game = "tank"});
    player.press(Key::right);
    player.wait(10ms);
    player.send(base::FocusLost{});
    player.press(Key::space);
    player.wait(100ms);
    EXPECT_THAT(player.trace().back(), HasSubstr(R"("tank":404,"barrel":45,"missiles":[])"));
}

TEST(Tank, AShotMeantForTheLastMomentDoesNotSkipTheEndCard) {
    Player player({.game = "tank"});
    for (int i = 0; i < 40; ++i) player.tap(Key{'D'});  // Along the ground, so it soon loses.
    while (player.phase() != Phase::over) {
        player.tap(Key::space);
        player.frame_of(200ms);
    }
    player.tap(Key::space);
    EXPECT_EQ(player.phase(), Phase::over);
    player.wait(1s);
    player.tap(Key::space);
    EXPECT_EQ(player.phase(), Phase::ready);
}

}  // namespace
}  // namespace snake3d::test
