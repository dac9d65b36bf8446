// settings.json, as the game writes it and as people type it.
#include "player/player.hpp"

namespace snake3d::test {
namespace {

using shell::Settings;

shell::Bindings with_up_on(Key key) {
    shell::Bindings keys;
    keys.bind(base::action::up, key);
    return keys;
}

Settings nothing_default() {
    return {.last_game = "tank",
            .game_options = saved_game({{"level", "Zwei Räume"},
                                        {"mode", "maze"},
                                        {"players", 2},
                                        {"rivals", 1},
                                        {"size", {9, 6}},
                                        {"speed", 12},
                                        {"strength", "hard"}}),
            .window = base::Size{1280, 720},
            .fullscreen = true,
            .quality = base::Quality::high,
            .volume = 35,
            .muted = true,
            .mouse_sensitivity = 250,
            .steering = shell::Steering::left_right,
            .theme = base::Theme::night,
            .text_size = 125,
            .reduced_motion = true,
            .relaxed = true,
            .keys = with_up_on(Key::keypad_0)};
}

void launch_with(Player& player, std::string_view settings) {
    player.write("config/settings.json", settings);
    player.launch();
}

TEST(Settings, EveryOneSurvivesASave) {
    EXPECT_EQ(*Player({}, nothing_default()).shell->settings, nothing_default());
}

TEST(Settings, AFileOfVersion1StillOpens) {
    Player player;
    launch_with(player, save::read_file(SNAKE3D_TESTS_DIR "/save/version-1/settings.json", 9999));
    EXPECT_EQ(*player.shell->settings, nothing_default());
    EXPECT_EQ(player.game().table().game, "tank");
}

TEST(Settings, MayBeTypedLoosely) {
    Player player;
    launch_with(player,
                "\xEF\xBB\xBF\r\n// mine\r\n"
                R"({"version": "1", "Volume": 20.0, "THEME": "Night", "keys": {"Up": "page up"}})");
    EXPECT_EQ(
        *player.shell->settings,
        (Settings{.volume = 20, .theme = base::Theme::night, .keys = with_up_on(Key::page_up)}));
    EXPECT_EQ(player.log.str(), "");
}

TEST(Settings, OneBadValueIsNamedAndFallsBackAlone) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("volume": 101)", R"("volume" is ignored: it must be a whole number from 0 to 100.)"},
        {R"("volume": 4294967346)", "volume"},
        {R"("volume": 0.5)", "volume"},
        {R"("volume": "50")", "volume"},
        {R"("volume": null)", "volume"},
        {R"("muted": 1)", "true or false"},
        {R"("theme": "pink")", "one of meadow, contrast, night"},
        {R"("quality": 3)", "one of fast, high"},
        {R"("window": [800, 0])", "window"},
        {R"("window": [800])", "window"},
        {R"("keys": {"up": "Any"})", "keys.up"},
        {R"("game": {"kind": "chess"})", "game.kind"},
        {R"("game": {"sped": 3})", "game.sped"},
        {R"("keys": 7)", R"("keys" is ignored)"},
        {R"("game": {"mode": "maze"})", "needs a level"},
        {R"("game": {"size": [2, 2]})", "game.size"},
        {R"("volme\u001b": 5)", R"("volme?" is ignored: there is no such setting)"}};
    for (const auto& [entry, words] : cases) {
        Player player;
        launch_with(player, "{" + entry + R"(, "relaxed": true})");
        Settings read = *player.shell->settings;
        read.last_game.clear();
        read.game_options = "{}";
        EXPECT_EQ(read, Settings{.relaxed = true}) << entry;
        EXPECT_EQ(player.setup(), snake::Setup{.seed = 7}) << entry;
        EXPECT_THAT(player.shell->feedback.notices.shown(), ElementsAre(HasSubstr(words))) << entry;
    }
}

TEST(Settings, AChoiceThatTheBoardCannotTakeFallsBackAlone) {
    Player player;
    launch_with(player, R"({"game": {"mode": "wrap", "players": 3, "rivals": 2, "speed": 3}})");
    EXPECT_EQ(player.setup(),
              (snake::Setup{.mode = snake::Mode::wrap, .speed = 3, .seed = 7, .players = 3}));
    EXPECT_THAT(player.shell->feedback.notices.shown(), ElementsAre(HasSubstr("game.rivals")));
}

TEST(Settings, SavingOneLeavesWhatElseTheFileSays) {
    Player player;
    launch_with(player, R"({"volume": 999, "later": [1]})");
    player.tap(Key{'M'});
    EXPECT_THAT(save::read_file(player.folders.settings_file(), 9999),
                testing::AllOf(HasSubstr("999"), HasSubstr("later")));
}

TEST(Settings, ALevelWhoseFileNameIsNotUtf8IsRemembered) {
    Player player;
    player.send(base::FileDropped{player.write("caf\xE9", "Corner\n....\n.^..\n....\n")});
    player.launch();
    EXPECT_EQ(player.setup().level.value().title, "Corner");
}

TEST(Actions, EachHasItsOwnNameAndARealKey) {
    const Player player;
    for (const base::Action& action : player.shell->controls.actions) {
        EXPECT_EQ(std::ranges::count(player.shell->controls.actions, action), 1) << action.name;
        EXPECT_NE(name(action.default_key), "") << action.name;
    }
}

}  // namespace
}  // namespace snake3d::test
