// Layouts, chords, second keys and the dash.
#include <gmock/gmock.h>

#include "player/player.hpp"
#include "snake3d/snake/play/actions.hpp"

namespace snake3d::test {
namespace {

using base::KeyEvent;
using base::PadButton;
using shell::Keys;
using snake::Mode;
using snake::Spot;
namespace action = snake::action;

/// Each place in `places` types the letter below it in `letters`; the rest are as in the US.
struct Layout {
    std::string operator()(Key key) const {
        const auto at = places.find(static_cast<char>(key));
        return at == std::string::npos ? "" : letters.substr(at, 1);
    }

    std::string places;
    std::string letters;
};

const Layout french{"QWAZ;M", "azqwm,"};
const Layout dvorak{"QWERPSDIJKLCX", "',.ploechtnjq"};

shell::Keyboard keyboard_of(const Player& player, const shell::LocalKeyName& layout) {
    return {player.shell->settings->keys, player.shell->controls.actions, layout};
}

shell::Settings with_keys(std::initializer_list<std::pair<base::Action, Key>> keys) {
    shell::Settings settings;
    for (const auto& [action, key] : keys) settings.keys.bind(action, key);
    return settings;
}

TEST(Layout, MnemonicsFollowTheirLettersAndWasdStaysInPlace) {
    const Player player;
    const shell::LocalKeyName layout = french;
    const shell::Keyboard keyboard = keyboard_of(player, layout);
    EXPECT_EQ(keyboard.keys_of(action::quit), Keys{Key{'A'}});
    EXPECT_EQ(keyboard.keys_of(action::mute), Keys{Key{';'}});
    EXPECT_EQ(keyboard.keys_of(action::camera_forward), Keys{Key{'W'}});
    EXPECT_EQ(keyboard.name_of(Key{'W'}), "Z");
    EXPECT_THAT(keyboard.meanings_of(Key{'M'}), IsEmpty());
}

TEST(Layout, AMnemonicNeverLandsOnAnotherActionsKey) {
    const Player player;
    const shell::LocalKeyName layout = dvorak;
    const shell::Keyboard keyboard = keyboard_of(player, layout);
    EXPECT_EQ(keyboard.keys_of(action::quit), Keys{Key{'X'}});
    EXPECT_EQ(keyboard.keys_of(action::next_view), Keys{Key{'C'}});  // Its C is player 2's up.
}

TEST(Layout, WithNoLatinLettersThePlacesServe) {
    const Player player;
    const shell::LocalKeyName layout = [](Key) { return "й"; };
    EXPECT_EQ(keyboard_of(player, layout).keys_of(action::quit), Keys{Key{'Q'}});
}

TEST(Keypad, KeepsAJobThatThePlayerGaveIt) {
    Player player({.players = 2}, with_keys({{action::second_arrows[1], Key::keypad_6}}));
    player.tap({Key::keypad_6, Key::keypad_4});
    player.wait_for_step();
    EXPECT_EQ(player.head(0), (Spot{7, 7}));
    EXPECT_EQ(player.head(1), (Spot{3, 3}));
}

TEST(Chord, NeverActsAsItsBareKey) {
    for (const Mode mode : {Mode::classic, Mode::retro}) {
        Player player({.mode = mode});
        const std::string before = player.screen();
        for (const Key key : {Key::up, Key::space, Key::escape, Key{'M'}, Key::tab, Key::f11}) {
            player.send(KeyEvent{.key = key, .control = true});
            player.send(KeyEvent{.key = key, .alt = true});
        }
        EXPECT_EQ(player.phase(), Phase::ready);
        EXPECT_EQ(player.screen(), before);
        EXPECT_FALSE(player.shell->settings->fullscreen);
    }
}

TEST(Chord, StillLetsGoOfAKeyThatWasHeldBefore) {
    Player player;
    player.press(Key{'W'});
    player.send(KeyEvent{.key = Key{'W'}, .motion = base::Motion::release, .control = true});
    player.wait(3s);
    EXPECT_EQ(player.shell->idle_timeout(), std::nullopt);
}

TEST(Chord, IsNotMadeByACtrlThatHasAJob) {
    Player player({}, with_keys({{action::camera_sink, Key::left_control}}));
    player.send(KeyEvent{.key = Key::left, .control = true});
    player.wait_for_step();
    EXPECT_EQ(player.head(), (Spot{4, 5}));
}

TEST(SecondKey, IsBoundInTheMenuSavedAndRemoved) {
    Player player;
    player.tap(Key::escape);
    player.choose({"Settings", "Extra keys", "Left"});
    player.tap(Key{'Z'});
    player.launch();
    player.tap({Key{'Z'}, Key::down, Key::left});
    player.wait(1500ms);
    EXPECT_EQ(player.head(), (Spot{3, 6}));

    player.tap(Key::escape);
    player.choose({"Settings", "Extra keys", "Left"});
    player.tap(Key{'Z'});
    EXPECT_EQ(player.row().value, "None");
    EXPECT_EQ(player.saved_settings().keys, shell::Bindings());
}

TEST(SecondKey, IsReadFromAListInAnyUsualSpelling) {
    const Player player;
    shell::Settings settings;
    const auto complaints = shell::read_settings(
        base::Json::parse(R"({"keys": {"up": ["ArrowUp", "w"], "pause": "Escape", "down": [],
                                       "left": ["A", "B", "C"], "right": ["X", 1]}})"),
        player.shell->controls.actions, settings);
    EXPECT_EQ(complaints.size(), 3);
    EXPECT_EQ(settings.keys.keys_of(action::up), (Keys{Key::up, Key{'W'}}));
    EXPECT_EQ(settings.keys.keys_of(action::pause), Keys{Key::escape});
    EXPECT_TRUE(settings.keys.is_default(action::right));
}

TEST(WasdPreset, IsOnePressOnAndOneOffAndClashesWithNothing) {
    Player player;
    player.tap(Key::escape);
    player.choose({"Settings", "WASD steers too"});
    for (const char* page : {"Keys", "Extra keys"}) {
        player.choose({page});
        for (const ui::MenuItem& item : player.page().items) EXPECT_FALSE(item.warns) << item.label;
        player.tap(Key::escape);
    }
    player.launch();
    EXPECT_THAT(player.screen(), HasSubstr("T\nF\nG\nH\nCamera"));
    player.tap({Key{'A'}, Key::down, Key{'D'}});
    player.wait(1500ms);
    EXPECT_EQ(player.head(), (Spot{5, 6}));

    player.tap(Key::escape);
    player.choose({"Settings", "WASD steers too"});
    EXPECT_EQ(player.saved_settings().keys, shell::Bindings());
}

TEST(WasdPreset, LeavesThePlayersKeysAsTheyWereAndGivesNoKeyTwoJobs) {
    Player player;
    player.write("config/settings.json",
                 R"({"keys": {"up": ["Up", "E"], "pause": "F", "new_round": "S"}})");
    player.launch();
    const shell::Bindings before = player.saved_settings().keys;
    player.choose({"Settings", "WASD steers too"});
    player.launch();
    const shell::Keyboard keyboard = player.shell->controls.keyboard();
    EXPECT_THAT(keyboard.keys_of(action::up), ElementsAre(Key::up, Key{'E'}, Key{'W'}));
    EXPECT_THAT(keyboard.meanings_of(Key{'F'}), ElementsAre(action::pause));
    EXPECT_THAT(keyboard.keys_of(action::down), ElementsAre(Key::down));
    player.choose({"Settings", "WASD steers too"});
    EXPECT_EQ(player.saved_settings().keys, before);
}

TEST(Chords, WithSuperAreNotPlainKeys) {
    Player player;
    for (const Key key : {Key{'M'}, Key::up, Key{'1'}, Key::escape})
        player.send(KeyEvent{.key = key, .super = true});
    EXPECT_FALSE(player.shell->settings->muted);
    EXPECT_FALSE(player.in_menu());
    EXPECT_EQ(player.phase(), Phase::ready);
}

TEST(Hints, OfferNoKeyThatAnotherActionHasTaken) {
    Player some({}, with_keys({{action::up, Key{'W'}}}));
    EXPECT_THAT(some.screen(), HasSubstr("start\nA\nS\nD\nCamera"));
    Player all({}, with_keys({{action::up, Key{'W'}},
                              {action::left, Key{'A'}},
                              {action::down, Key{'S'}},
                              {action::right, Key{'D'}}}));
    EXPECT_THAT(all.screen(), HasSubstr("Steer to start"));
    EXPECT_THAT(all.screen(), Not(HasSubstr("Camera")));
}

TEST(Dash, DoublesThePaceWhileShiftOrTheTriggerIsHeldAndStaysRanked) {
    base::PadState trigger;
    trigger.buttons.set(static_cast<int>(PadButton::right_trigger));
    for (const base::Event& dash :
         {base::Event(KeyEvent{Key::left_shift}), {KeyEvent{Key::right_shift}}, {trigger}}) {
        Player player({.mode = Mode::wrap, .speed = 4});
        player.send(dash);
        EXPECT_EQ(player.phase(), Phase::ready);
        player.tap(Key::up);
        player.wait(1s);
        EXPECT_EQ(player.steps(), 8);

        player.release(Key::left_shift);
        player.release(Key::right_shift);
        player.send(base::PadState{});
        player.wait(1s);
        EXPECT_EQ(player.steps(), 12);
        EXPECT_FALSE(player.live().is_assisted());
    }
}

TEST(Dash, IsNotForCompanyNorOnAShiftThatHasAnotherJob) {
    Player company({.size = {{30, 30}}, .speed = 4, .rivals = 1});
    Player rebound({.speed = 4}, with_keys({{action::camera_rise, Key::left_shift}}));
    for (Player* player : {&company, &rebound}) {
        player->press(Key::left_shift);
        player->tap(Key::up);
        player->wait_for_step();
        player->wait(1s);
        EXPECT_EQ(player->steps(), 5);
    }
}

TEST(Rumble, GoesToThePadThatSteersTheSnakeUnlessItIsOff) {
    const auto crash_with = [](const shell::Settings& settings, bool by_pad) {
        Player player({.players = 2}, settings);
        player.send(base::PadState{.pad = 4});
        player.tap(PadButton::left, 7);  // The second pad is player 1's.
        if (!by_pad) player.tap(Key::left);
        std::vector<base::Rumble> rumbles;
        player.tap({Key{'L'}, Key{'I'}});
        player.tap(PadButton::down, 7);
        if (!by_pad) player.tap(Key::down);
        while (player.phase() != Phase::over) {
            for (const base::Rumble& each : player.frame_of(10ms).rumbles) rumbles.push_back(each);
        }
        return rumbles;
    };
    EXPECT_THAT(crash_with({}, true), ElementsAre(testing::Field(&base::Rumble::pad, 7)));
    EXPECT_THAT(crash_with({}, false), IsEmpty());
    EXPECT_THAT(crash_with({.rumble = false}, true), IsEmpty());
}

TEST(Gamepad, WithNoMappingGetsANoticeThatSaysWhatToDo) {
    Player player;
    player.send(base::PadUnusable{"Odd\x1b pad"});
    EXPECT_THAT(player.screen(), HasSubstr("gamecontrollerdb.txt"));
    EXPECT_THAT(player.screen(), Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace snake3d::test
