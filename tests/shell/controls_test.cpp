// The camera, what the arrows mean under it, and gamepads.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "player/player.hpp"
#include "snake3d/snake/view/board/board_space.hpp"

namespace snake3d::test {
namespace {

using base::PadButton;
using base::PadState;
using snake::Mode;
using snake::Spot;

glm::vec3 eye_of(Player& player) {
    return player.shell->frame().camera.eye();
}

/// How far from an arrow's direction on screen the head is about to move, in degrees.
float degrees_off(Player& player, int arrow) {
    const snake::Segment next = player.round().course(0).through;
    const snake::Transform transform = transform_of(*player.round().state().board, next.leaving());
    const scene::ViewProjection projection(player.shell->frame().camera, {800, 600});
    const glm::vec2 move = projection.pixel_of(transform.at + transform.forward() / 2.0F).value() -
                           projection.pixel_of(transform.at).value();
    const base::Point wanted = offset(snake::all_headings[arrow]);
    return glm::degrees(std::acos(std::min(dot(normalize(move), {wanted.x, wanted.y}), 1.0F)));
}

TEST(Camera, FliesTwoAndAHalfCellsASecondAtAnyFrameRate) {
    for (const char key : {'W', 'A', 'S', 'D'}) {
        for (const int fps : {30, 144, 1000}) {
            Player player;
            const glm::vec3 before = eye_of(player);
            player.press(Key{key});
            player.wait(1s, fps);
            player.release(Key{key});
            player.wait(100ms);
            EXPECT_NEAR(distance(eye_of(player), before), 2.5, 0.02) << key << fps;
        }
    }
}

TEST(Camera, DoesNotLeapByTheTimeSpentWaitingForTheKey) {
    Player player;
    const glm::vec3 before = eye_of(player);
    const std::vector<base::Event> keys{base::KeyEvent{Key::up}, base::KeyEvent{Key{'D'}}};
    player.shell->update(keys, 20s);
    EXPECT_THAT(distance(eye_of(player), before), testing::FloatNear(0.04, 0.03));
}

TEST(Camera, StopsWithTheFocusAndComesHome) {
    Player player;
    const glm::vec3 home = eye_of(player);
    player.press(Key::page_up);
    player.wait(500ms);
    player.send(base::FocusLost{});
    EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);
    player.drag({200, 40});
    player.send(base::WheelTurned{3});
    EXPECT_GT(distance(eye_of(player), home), 3);
    player.tap(Key::home);
    player.wait(3s);
    EXPECT_LT(distance(eye_of(player), home), 0.05);
}

TEST(Camera, KeepsEveryCellClearOfTheScoresInPlay) {
    for (const base::Size window : {base::Size{640, 480}, {1920, 1080}}) {
        Player player({.size = {{22, 22}}, .players = 2, .rivals = 2}, {.text_size = 150});
        player.resize(window);
        player.tap(Key::up);
        for (int view = 0; view < 2; ++view, player.tap(Key{'C'})) {
            player.wait(1500ms);
            const scene::Frame& frame = player.shell->frame();
            const scene::ViewProjection projection(frame.camera, frame.size);
            const snake::Board& board = *player.round().state().board;
            for (const scene::Mark& mark : frame.overlay) {
                const auto* panel = std::get_if<scene::Panel>(&mark);
                for (snake::Cell cell = 0; panel != nullptr && cell < board.cell_count(); ++cell) {
                    ASSERT_FALSE(
                        panel->rect.contains(projection.pixel_of(centre_of(board, cell)).value()))
                        << view;
                }
            }
        }
    }
}

RC_GTEST_PROP(Arrows, AreTrueToTheScreenAfterAnyDrag, ()) {
    Player player;
    for (int drags = 0; drags < 3; ++drags) {
        player.drag({*rc::gen::resize(100, rc::gen::inRange(-900, 900)), 100});
    }
    // An arrow along the snake's line is ignored, so one across it goes first.
    const int arrow = *rc::gen::resize(100, rc::gen::inRange(0, 4));
    player.tap(arrows[(arrow + 1) % 4]);
    player.wait_for_step();
    player.tap(arrows[arrow]);
    RC_ASSERT(degrees_off(player, arrow) < 58);  // A diagonal view, and the hysteresis.
}

RC_GTEST_PROP(Arrows, MoveTheHeadThatWayOnScreenAfterAnyPathOverTheCube, ()) {
    const int side = *rc::gen::element(3, 7, 12);
    Player player({.mode = Mode::cube, .size = {{side, side}}, .speed = *rc::gen::element(2, 7)});
    player.drag({*rc::gen::element(0, -300, 300), *rc::gen::element(0, -300, 300)});
    int arrow = 0;
    player.tap(Key::up);
    player.wait(500ms);  // The camera comes back from its orbit.
    for (int turns = 0; turns < 6; ++turns) {
        player.wait(*rc::gen::resize(100, rc::gen::inRange(0, 150)) * 10ms, 30);
        arrow = (arrow + *rc::gen::element(1, 3)) % 4;
        player.tap(arrows[arrow]);
        if (player.phase() == Phase::over) return;
        RC_ASSERT(degrees_off(player, arrow) < 45);
        player.wait_for_step();
    }
}

TEST(Arrows, TurnTheSnakeInTheChaseViewOrWhenSoSet) {
    Player chased;
    chased.tap({Key{'C'}, Key{'C'}});
    Player set({}, {.steering = shell::Steering::left_right});
    for (Player* player : {&chased, &set}) {
        player->tap({Key::left, Key::down, Key::left, Key::up, Key::right});
        player->wait(1500ms);
        EXPECT_EQ(player->head(), (Spot{3, 6}));
    }
}

TEST(Arrows, TheSecondPlayerHasKeysOfTheirOwn) {
    Player player({.players = 2});
    player.tap({Key{'L'}, Key::left});
    player.wait_for_step();
    EXPECT_EQ(player.head(0), (Spot{7, 7}));
    EXPECT_EQ(player.head(1), (Spot{3, 3}));
}

TEST(Gamepad, TheDPadAndTheStickSteerAsSoonAsItIsPluggedIn) {
    Player player;
    player.tap(PadButton::left, 5);
    player.send(PadState{.pad = 5, .axes = {0.2F, 0.9F}});
    player.send(PadState{.pad = 5, .axes = {0.7F, 0.68F}});  // A wobble near the diagonal.
    player.wait(1500ms);
    EXPECT_EQ(player.head(), (Spot{4, 7}));
}

TEST(Gamepad, AStuckOrDriftingAxisIsIgnored) {
    Player player;
    const glm::vec3 before = eye_of(player);
    for (const float drift : {0.15F, -0.15F, 0.0F, 0.15F}) {
        player.send(PadState{.axes = {-1, drift, drift, -1}});
        player.wait(200ms);
    }
    EXPECT_EQ(player.phase(), Phase::ready);
    EXPECT_LT(distance(eye_of(player), before), 0.001);

    player.send(PadState{.axes = {-1, -0.9F, 0, -1}});
    player.wait_for_step();
    EXPECT_EQ(player.head(), (Spot{5, 4}));
}

TEST(Gamepad, TheRightStickMovesTheCameraUntilItIsUnplugged) {
    Player player;
    const glm::vec3 before = eye_of(player);
    player.send(PadState{});
    player.send(PadState{.axes = {0, 0, 1, 0}});
    player.wait(300ms);
    EXPECT_GT(distance(eye_of(player), before), 2);
    player.send(base::PadRemoved{});
    EXPECT_THAT(player.screen(), HasSubstr("unplugged"));
    EXPECT_GT(player.shell->idle_timeout(), 0s);
}

TEST(Gamepad, StartPauses) {
    Player player;
    player.tap(PadButton::up);
    player.tap(PadButton::start);
    EXPECT_EQ(player.phase(), Phase::paused);
    player.tap(PadButton::start);
    player.tap(PadButton::a);
    EXPECT_EQ(player.phase(), Phase::running);
}

TEST(Gamepad, EachKeepsItsSnakeWhileOthersComeAndGo) {
    Player player({.players = 4});
    player.send(PadState{.pad = 3});
    player.send(PadState{.pad = 8});
    player.send(base::PadRemoved{3});
    player.tap(PadButton::up, 8);
    EXPECT_EQ(player.round().next_turns(), (snake::Turns{{{}, {}, {}, snake::Turn::left}}));
    player.tap(PadButton::down, 9);
    EXPECT_EQ(player.round().next_turns()[2], snake::Turn::left);
}

}  // namespace
}  // namespace snake3d::test
