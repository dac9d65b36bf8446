// How a round of Snake starts, keeps time and waits, and when the screen may rest.
#include "player/player.hpp"
#include "snake3d/base/frame_pacer.hpp"

namespace snake3d::test {
namespace {

using snake::Mode;
using snake::Spot;

/// Where every instance stands, which way it faces, and how large it is.
std::vector<float> pose_of(const scene::Frame& frame) {
    std::vector<float> numbers;
    for (const scene::Instance& p : frame.instances) {
        numbers.insert(numbers.end(), {p.at.x, p.at.y, p.at.z, p.facing.y, p.size.z});
    }
    return numbers;
}

void expect_stillness(Player& player) {
    EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);
    EXPECT_FALSE(player.frame_of(5s).picture_changed);
    EXPECT_FALSE(player.send(base::PointerMoved{3, 300}).picture_changed);
    EXPECT_FALSE(player.send(base::PadState{.axes = {0.1F, 0, 0.15F, 0}}).picture_changed);
}

TEST(Start, TheRoundWaitsForTheFirstArrowAndTheTraceTellsItsStory) {
    Player player;
    player.frame_of(30s);
    player.tap({Key{'W'}, Key{'P'}, Key{'I'}});
    EXPECT_EQ(player.phase(), Phase::ready);

    player.tap(Key::up);
    player.wait(500ms);
    player.tap({Key::space, Key::space});
    EXPECT_THAT(
        player.trace(),
        ElementsAre(
            R"({"event":"ready","game":"snake","seed":7,"width":11,"height":11,"snakes":[[[5,5],[5,6]]],"food":[[6,6]]})",
            R"({"event":"step","ms":500,"snakes":[[[5,4],[5,5]]],"food":[[6,6]],"scores":[0]})",
            R"({"event":"pause"})", R"({"event":"resume"})"));
    player.wait_for_end();
    EXPECT_EQ(player.trace().back(), R"({"event":"over","result":"wall","scores":[0]})");
}

TEST(Start, TheOppositeArrowStartsWithoutTurning) {
    Player player;
    player.tap(Key::down);
    player.wait_for_step();
    EXPECT_EQ(player.head(), (Spot{5, 4}));
}

TEST(Start, TheTimeSpentWaitingIsNotPlayed) {
    Player player;
    const base::Event arrow = base::KeyEvent{Key::up};
    player.shell->update({&arrow, 1}, 900ms);
    EXPECT_EQ(player.round().ticks(), 1);
}

TEST(Start, SpaceAfterTheEndBringsANewRoundAtOnce) {
    Player player({.speed = 50});
    player.tap(Key::up);
    player.wait_for_end();
    player.tap(Key::left);
    EXPECT_EQ(player.phase(), Phase::over);
    player.tap(Key::space);
    EXPECT_EQ(player.phase(), Phase::ready);
    EXPECT_EQ(player.trace("ready").size(), 2);
}

TEST(Start, AnyKeyStartsRetroAtTenStepsASecond) {
    for (const Key key : {Key{'X'}, Key::space, Key{'P'}, Key::enter, Key::left}) {
        Player player({.mode = Mode::retro});
        player.tap({base::key_named("Left Ctrl").value(), Key::f3});
        EXPECT_EQ(player.phase(), Phase::ready);
        player.tap(key);
        player.wait(500ms);
        EXPECT_EQ(player.head(), (Spot{16, 11})) << name(key);
    }
}

TEST(Feel, TurnsInOneFrameAreAllTakenAndRepeatsAreNot) {
    Player player;
    const std::vector<base::Event> keys{base::KeyEvent{Key::left},
                                        base::KeyEvent{Key::up, base::Motion::repeat},
                                        base::KeyEvent{Key::down}, base::KeyEvent{Key::right}};
    player.shell->update(keys, 0s);
    player.wait(1500ms);
    EXPECT_THAT(player.trace().back(), HasSubstr("[[[5,6],[4,6]]]"));
}

TEST(Feel, APressShowsOnTheVeryNextFrameAtAnyPointOfASlowStep) {
    for (const auto moment : {1020ms, 1300ms, 1500ms, 1950ms}) {
        const auto next_frame = [&](const std::vector<base::Event>& events) {
            Player player({.speed = 1});
            player.tap(Key::up);
            player.wait(moment);
            EXPECT_TRUE(player.shell->update(events, 16ms).picture_changed);
            return pose_of(player.shell->frame());
        };
        EXPECT_NE(next_frame({base::KeyEvent{Key::left}}), next_frame({}));
    }
}

TEST(Feel, TheSameTenSecondsGiveTheSameRoundAtAnyFrameRate) {
    const auto play_at = [](int fps) {
        Player player({.mode = Mode::wrap, .speed = 7});
        for (int second = 0; second < 10; ++second) {
            player.tap(second % 2 == 0 ? Key::right : Key::down);
            player.wait(1s, fps);
        }
        EXPECT_EQ(player.steps(), 70);
        return std::pair{player.trace(), pose_of(player.shell->frame())};
    };
    const auto at_sixty = play_at(60);
    for (const int fps : {30, 144, 1000}) EXPECT_EQ(play_at(fps), at_sixty) << fps;
}

TEST(Waiting, APauseAStallOrLosingTheWindowHoldsTheRoundUntilAnArrowOrSpace) {
    const std::vector<std::function<void(Player&)>> interruptions{[](Player& p) { p.tap(Key::space); },
                                                                  [](Player& p) { p.tap(Key{'P'}); },
                                                                  [](Player& p) { p.frame_of(1100ms); },
                                                                  [](Player& p) { p.send(base::FocusLost{}); },
                                                                  [](Player& p) { p.resize({0, 0}); },
                                                                  [](Player& p) { p.tap({Key::escape, Key::escape}); },
                                                                  [](Player& p) { p.send(base::PadRemoved{}); }};
    for (const auto& interrupt : interruptions) {
        for (const Key go_on : {Key::up, Key::space}) {
            Player player;
            player.tap(Key::up);
            player.wait(200ms);
            interrupt(player);
            player.wait(3s, 10);
            EXPECT_EQ(player.trace().back(), R"({"event":"pause"})");
            player.tap(go_on);
            player.wait(400ms);
            EXPECT_EQ(player.steps(), 0) << "there is a moment to find the snake again";
            player.wait(300ms);
            EXPECT_EQ(player.steps(), 1);
        }
    }
}

TEST(Rest, NothingIsDrawnWhileNothingMoves) {
    for (const Mode mode : {Mode::classic, Mode::cube}) {
        Player player({.mode = mode});
        expect_stillness(player);
        player.tap(Key::left);
        player.wait(700ms);
        EXPECT_EQ(player.shell->idle_timeout(), 0s);
        for (const Key key : {Key::space, Key{'C'}, Key{'C'}, Key{'W'}, Key::escape}) {
            player.tap(key);
            player.wait(4s, 30);
            expect_stillness(player);
        }
    }
}

TEST(Rest, TheEndCardStandsStillAndTheLastFrameOfEveryMovementIsDrawn) {
    Player player({.speed = 50});
    player.tap({Key::up, Key{'C'}});
    player.wait_for_end();
    while (player.shell->idle_timeout() == 0s) ASSERT_TRUE(player.frame_of(16ms).picture_changed);
    expect_stillness(player);
    EXPECT_TRUE(player.send(base::Uncovered{}).picture_changed);
}

TEST(Rest, ANoticeWakesTheScreenOnlyToGo) {
    Player player;
    player.tap(Key{'M'});
    EXPECT_THAT(player.screen(), HasSubstr("Sound off"));
    EXPECT_FALSE(player.frame_of(1s).picture_changed);
    EXPECT_TRUE(player.frame_of(player.shell->idle_timeout().value()).picture_changed);
    EXPECT_THAT(player.screen(), Not(HasSubstr("Sound off")));
    expect_stillness(player);
}

TEST(Rest, EveryBlinkOfTheRetroSnakeIsDrawnAndNothingBetween) {
    Player player({.mode = Mode::retro});
    player.tap(Key::right);
    player.wait_for_end();
    player.wait(2s + 300us);
    int blinks = 0;
    std::size_t instances = player.shell->frame().instances.size();
    for (int ms = 0; ms < 4 * 440; ++ms) {
        if (!player.frame_of(1ms).picture_changed) continue;
        ++blinks;
        const std::size_t before = std::exchange(instances, player.shell->frame().instances.size());
        EXPECT_NE(instances, before);
    }
    EXPECT_EQ(blinks, 4);
}

TEST(Window, WithNoPixelsNothingIsDrawnAndThePictureComesBackWhole) {
    const glm::vec3 usual = Player().shell->frame().camera.eye();
    for (const base::Size none : {base::Size{0, 0}, base::Size{800, 0}}) {
        Player player;
        player.launch({}, {none, none});
        player.tap({Key{'W'}, Key::home, Key::f12});
        player.drag({50, 50});
        player.send(base::WheelTurned{1});
        EXPECT_FALSE(player.shell->display.has_picture());
        EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);

        player.resize({800, 600});
        EXPECT_LT(distance(player.shell->frame().camera.eye(), usual), 0.001);
    }
}

TEST(FramePacer, HoldsItsRateThoughEveryWakeIsLateAndDoesNotMakeUpForAGap) {
    base::FramePacer pacer;
    const base::FramePacer::Time start{1h};
    auto next = pacer.next_after(start, 50);
    for (int frame = 1; frame < 50; ++frame) next = pacer.next_after(next + 3ms, 50);
    EXPECT_EQ(next, start + 1s);
    EXPECT_EQ(pacer.next_after(start + 5s, 50), start + 5s + 20ms);
    EXPECT_EQ(base::FramePacer().next_after(start, 0), start);
}

}  // namespace
}  // namespace snake3d::test
