// A player's own levels, among saved choices and in the menus.
#include "player/player.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::test {
namespace {

const std::string open_floor = "........\n........\n..^.....\n........\n........\n";

class SavedTwists : public testing::Test {
protected:
    SavedTwists() {
        player.write("config/settings.json", R"({"game": {"twists": ["feast"], "goal": 50}})");
        player.write("data/levels/race", "Race\ngoal: 5\n" + open_floor);
    }

    void expect_round(snake::Twists twists, std::optional<int> goal) const {
        EXPECT_EQ(player.setup().twists, twists);
        EXPECT_EQ(player.setup().goal, goal);
    }

    static snake::Twists only(snake::Twist twist) { return snake::Twists().with(twist); }

    Player player;
    const std::string race = (player.folders.levels() / "race").string();
};

TEST_F(SavedTwists, DoNotJoinALevelThatSetsItsOwnRound) {
    player.launch({.level = race});
    expect_round({}, 5);
    player.launch({.level = player.write("twin", "twists: twin\n" + open_floor).string()});
    expect_round(only(snake::Twist::twin), std::nullopt);
    player.launch({.level = race, .more = {"--twist", "keys"}});
    expect_round(only(snake::Twist::keys), 5);
    player.launch({.level = player.write("plain", open_floor).string()});
    expect_round(only(snake::Twist::feast), 50);
}

TEST_F(SavedTwists, NorOneThatWasSavedWithThem) {
    player.write("config/settings.json",
                 R"({"game": {"twists": ["feast"], "mode": "maze", "level": ")" + race + "\"}}");
    player.launch();
    expect_round({}, 5);
}

TEST_F(SavedTwists, NorOneThatIsPickedInCustom) {
    player.launch();
    player.choose({"Custom", "Board", "Board", "Level", "Race", "Play"});
    expect_round({}, 5);
    player.launch();
    expect_round({}, 5);
}

TEST(Medals, AreShownOnlyWhereTheyCanBeEarned) {
    Player player;
    player.write("data/levels/a", "Plain\n" + open_floor);
    player.write("data/levels/b", "Twisted\ntwists: feast\n" + open_floor);
    player.write("data/levels/c", "Duel\nrivals: 1\n.>......\n" + open_floor);
    player.choose({"Worlds"});
    for (const std::string title : {"Plain", "Twisted", "Duel"}) {
        player.select(title);
        EXPECT_EQ(player.screen().find("Bronze") != std::string::npos, title == "Plain") << title;
    }
}

TEST(Gallery, ShowsALevelThatHasBeenPaintedAnew) {
    Player player;
    const auto picture_with = [&](const std::string& row) {
        player.write("data/levels/slab", "Slab\n" + row + row + row + "--\n...\n.^.");
        player.choose({"Worlds"});
        player.select("Slab");
        std::vector<std::uint8_t> last;
        for (const scene::Mark& mark : player.shell->frame().overlay) {
            if (const auto* picture = std::get_if<scene::Picture>(&mark))
                last = picture->image->bytes;
        }
        player.close_menu();
        return last;
    };
    const auto red = picture_with("RRR\n");
    EXPECT_TRUE(picture_with("YYY\n") != red);
    EXPECT_TRUE(picture_with("RRR\n") == red);
}

TEST(Titles, CannotReorderWhatATerminalShows) {
    Player player;
    player.launch(
        {.level = player
                      .write("odd", base::encode(U"a" + std::u32string{0x202E, ' ', 'b', 0x2067,
                                                                       ' ', 'c', 0x2028}) +
                                        " שלום\n" + open_floor)
                      .string()});
    EXPECT_EQ(player.setup().level.value().title, "a? b? c? שלום");
}

}  // namespace
}  // namespace snake3d::test
