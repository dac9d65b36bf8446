// Menus by keyboard, mouse and gamepad; rebinding; text that fits.
#include <fmt/format.h>

#include <set>

#include "player/player.hpp"
#include "snake3d/assets/assets.hpp"

namespace snake3d::test {
namespace {

using base::Action;
using base::PadButton;
using Path = std::vector<const char*>;

/// The ways to every page. A maze must be the chosen board.
std::vector<Path> all_pages() {
    return {{},
            {"Worlds"},
            {"Versus"},
            {"Extras"},
            {"Custom"},
            {"Custom", "Level"},
            {"Custom", "Twists"},
            {"Unfinished rounds"},
            {"Scores"},
            {"Settings"},
            {"Settings", "Keys"},
            {"Help"},
            {"Help", "All the keys"}};
}

void open_page(Player& player, const Path& path) {
    while (player.in_menu()) player.tap(Key::escape);
    player.tap(Key::escape);
    for (const char* label : path) player.choose({label});
}

/// The arrowheads that point left, from the top: the way back, then one for each value.
std::vector<glm::vec2> back_arrows(const scene::Frame& frame) {
    std::vector<glm::vec2> places;
    for (const scene::Mark& mark : frame.overlay) {
        const auto* arrow = std::get_if<scene::Arrowhead>(&mark);
        if (arrow != nullptr && arrow->direction.x < 0) places.push_back(arrow->at);
    }
    return places;
}

TEST(Menu, KeyboardGamepadAndWheelEachReachEveryLineOfEveryPage) {
    const std::vector<std::function<void(Player&)>> ways_down{
        [](Player& p) { p.tap(Key::down); }, [](Player& p) { p.tap(PadButton::down); },
        [](Player& p) { p.send(base::WheelTurned{-1}); }};
    Player player({.level = "garden"});
    player.resize({640, 480});
    for (const Path& path : all_pages()) {
        for (const auto& go_down : ways_down) {
            open_page(player, path);
            const ui::MenuPage page = player.page();
            player.select(page.items.front().label);
            std::set<int> lines;
            for (std::size_t i = 0; i < page.items.size(); ++i, go_down(player)) {
                lines.insert(page.line_of(player.menu().selected()));
                EXPECT_THAT(player.screen(), HasSubstr(player.row().label.substr(0, 6)));
            }
            EXPECT_EQ(lines.size(), page.line_of(std::ssize(page.items) - 1) + 1) << page.title;
        }
    }
}

TEST(Menu, AGamepadAloneStartsAnotherGame) {
    Player player;
    for (const PadButton button :
         {PadButton::left_trigger, PadButton::left, PadButton::a, PadButton::right, PadButton::a}) {
        player.tap(button);
    }
    EXPECT_FALSE(player.in_menu());
    EXPECT_EQ(player.game().table().game, "tank");
}

TEST(Menu, AMouseAloneStartsAnotherGameOnADenseDisplayToo) {
    for (const int density : {1, 2}) {
        Player player;
        player.launch({}, {{800, 600}, {800 * density, 600 * density}});
        EXPECT_EQ(player.shell->frame().size, glm::ivec2(800, 600) * density);
        player.tap(Key::up);
        player.click_at({400, 300});
        EXPECT_EQ(player.phase(), Phase::paused);
        for (const char* label : {"Menu", "New game", "Board", "Play"}) player.click(label);
        EXPECT_EQ(player.setup().mode, snake::Mode::cube);
        EXPECT_EQ(player.phase(), Phase::ready);
    }
}

TEST(Menu, TheMouseStepsAValueBackAndLeavesEachPage) {
    Player player;
    player.choose({"Settings"});
    player.click_at(back_arrows(player.shell->frame()).at(1));
    EXPECT_EQ(player.shell->settings->theme, base::Theme::contrast);
    for (int page = 0; page < 2; ++page) player.click_at(back_arrows(player.shell->frame()).at(0));
    EXPECT_FALSE(player.in_menu());
}

TEST(Menu, ItsKeysNeverSteerEvenIfStillHeldAfterIt) {
    Player player;
    player.tap(Key::up);
    player.tap({Key::escape, Key::left, Key::right, Key::down, Key::up, Key{'D'}});
    player.press(Key::left);
    player.press(Key::space);  // Continue.
    player.send(base::KeyEvent{Key::left, base::Motion::repeat});
    player.send(base::KeyEvent{Key::space, base::Motion::repeat});
    EXPECT_FALSE(player.in_menu());
    EXPECT_EQ(player.phase(), Phase::paused);
    EXPECT_EQ(player.round().next_turns(), snake::Turns{});
}

TEST(Menu, AHeldBackspaceGoesBackOnePageAndDoesNotRewind) {
    Player player;
    player.tap(Key::up);
    player.wait_for_step();
    player.choose({"Settings", "Keys"});
    for (const char* title : {"Settings", "snake3d", ""}) {
        player.press(Key::backspace);
        for (int i = 0; i < 5; ++i)
            player.send(base::KeyEvent{Key::backspace, base::Motion::repeat});
        EXPECT_EQ(player.in_menu() ? player.page().title : "", title);
    }
    EXPECT_FALSE(player.live().is_assisted());
}

TEST(Menu, ASettingAppliesAtOnceAndIsRemembered) {
    Player player;
    const scene::Sky backdrop = player.shell->frame().sky;
    player.choose({"Settings", "Theme"});
    EXPECT_NE(player.shell->frame().sky, backdrop);
    player.select("Volume");
    for (int i = 0; i < 12; ++i) player.tap(Key::left);
    player.tap({Key::f11, Key{'M'}});
    player.launch();
    EXPECT_EQ(*player.shell->settings,
              (shell::Settings{
                  .fullscreen = true, .volume = 0, .muted = true, .theme = base::Theme::night}));
}

TEST(Menu, AMazeWithTooFewStartsIsRefusedAndTheRoundStays) {
    Player player(
        {}, {.game_options = saved_game({{"mode", "maze"}, {"level", "garden"}, {"players", 2}})});
    player.write("data/levels/garden", "My own\n....\n.^..\n....\n");
    player.choose({"New game", "Level", "My own", "Play"});
    EXPECT_THAT(player.screen(), HasSubstr("starts for 1 of the 2"));
    EXPECT_EQ(player.setup().players, 2);

    // Nor does its file's name, which a built-in maze has too, get in the way.
    player.select("Players");
    player.tap(Key::left);
    player.choose({"Play"});
    player.launch();
    EXPECT_EQ(player.setup().level.value().title, "My own");
}

TEST(Menu, SnakeKeepsItsBoardWhileAnotherGameIsPlayed) {
    Player player;
    player.choose({"New game", "Board", "Play"});
    player.choose({"Extras", "Breakout"});
    player.choose({"Autopilot"});
    EXPECT_EQ(player.setup().mode, snake::Mode::cube);
}

TEST(Menu, ThePickerReadsOnlyTheLevelsThatItShows) {
    Player player;
    for (int i = 1000; i < 2000; ++i)
        player.write(fmt::format("data/levels/{}", i), fmt::format("Room {}\n...\n.^.\n...\n", i));
    player.choose({"Worlds"});
    player.screen();
    player.write("data/levels/1999", "Room 1999\n...\n...\n");
    player.tap(Key::left);
    EXPECT_EQ(player.row().label, "Room 1999");
    EXPECT_THAT(player.screen(), HasSubstr("Faulty"));
    player.tap({Key::left, Key::enter});
    EXPECT_EQ(player.setup().level.value().title, "Room 1998");
}

TEST(Keys, AReboundKeySteersAfterARestartAndTheOldOneDoesNot) {
    Player player;
    player.choose({"Settings", "Keys", "Left"});
    player.tap(Key{'Z'});
    player.launch();
    player.tap(Key::left);
    EXPECT_EQ(player.phase(), Phase::ready);
    player.tap(Key{'Z'});
    player.wait_for_step();
    EXPECT_EQ(player.head(), (snake::Spot{4, 5}));
}

TEST(Keys, ClashesAreShownEscCancelsAndTheDefaultsComeBack) {
    Player player;
    const auto warnings = [&] {
        return std::ranges::count(player.page().items, true, &ui::MenuItem::warns);
    };
    player.choose({"Settings", "Keys", "Pause"});
    player.tap(Key::escape);
    EXPECT_EQ(player.shell->settings->keys, shell::Bindings{});
    EXPECT_EQ(warnings(), 0);

    player.tap({Key::enter, Key{'M'}});
    EXPECT_EQ(warnings(), 2);
    EXPECT_FALSE(player.shell->settings->muted);
    player.choose({"Restore the default keys"});
    EXPECT_EQ(player.saved_settings().keys, shell::Bindings{});
}

TEST(Keys, NoRebindingLocksThePlayerOutOfTheMenu) {
    shell::Settings settings;
    const Player first;
    for (const Action& action : first.shell->controls.actions) settings.keys.bind(action, Key{'X'});
    Player player({}, settings);
    player.choose({"Quit"});
    EXPECT_TRUE(player.shell->screens.has_quit());
}

TEST(Keys, QuitNeedsControlAndTheFunctionKeysWork) {
    Player player;
    player.tap({Key{'Q'}, Key::f3});
    EXPECT_FALSE(player.shell->screens.has_quit());
    EXPECT_THAT(player.screen(), HasSubstr("fps"));

    EXPECT_TRUE(player.send(base::KeyEvent{Key::f12}).wants_screenshot);
    player.shell->save_screenshot(scene::decode_png(assets::get("resources/icon.png"), 3));
    player.frame_of(0s);
    EXPECT_THAT(player.screen(), HasSubstr("Screenshot"));
    player.store->flush();
    EXPECT_FALSE(is_empty(player.folders.screenshots()));

    player.send(base::KeyEvent{.key = Key{'Q'}, .control = true});
    EXPECT_TRUE(player.shell->screens.has_quit());
}

TEST(Text, StaysInsideTheWindowOnEveryScreen) {
    for (const int text_size : {100, 125, 150}) {
        Player player({}, {.text_size = text_size});
        const auto check = [&] { player.expect_text_to_fit(); };
        for (const Launch& launch : {Launch{.game = "tank"},
                                     {.game = "breakout"},
                                     {.replay = stored_replay("rivals")},
                                     {.autopilot = true},
                                     {},
                                     {.more = {"journey"}},
                                     {.more = {"journey", "48"}},
                                     {.more = {"daily", "--date", "2027-03-04"}},
                                     {.level = "garden", .speed = 50, .players = 4}}) {
            player.launch(launch);
            check();
        }
        player.tap(Key::up);
        player.wait_for_end();
        player.send(base::FileDropped{player.home / std::string(200, 'w')});
        check();
        for (const Path& path : all_pages()) {
            open_page(player, path);
            player.tap(Key::up);
            check();
        }
    }
}

}  // namespace
}  // namespace snake3d::test
