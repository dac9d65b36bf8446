// Every word on screen goes through the catalogue, and no logic depends on one.
#include <regex>

#include "player/player.hpp"

namespace snake3d::test {
namespace {

namespace fs = std::filesystem;

/// A language in which every letter is a tilde, so that any English on screen stands out.
class Tildes : public testing::Test {
protected:
    Tildes() {
        set_catalogue([](std::string_view english, std::int64_t /*count*/) {
            std::string text(english);
            bool in_placeholder = false;
            for (char& c : text) {
                in_placeholder = c == '{' || (in_placeholder && c != '}');
                if (!in_placeholder && std::isalpha(static_cast<unsigned char>(c)) != 0) c = '~';
            }
            return text;
        });
    }
    ~Tildes() override { set_catalogue({}); }

    void expect_no_english(const std::string& text) {
        static const std::regex no_words("snake3d|[0-9]x[0-9]");
        EXPECT_THAT(std::regex_replace(text, no_words, ""),
                    Not(testing::ContainsRegex("[A-Za-z]")));
        ++texts;
    }

    /// Looks at the page that those items lead to, and at the pages that it leads to.
    void look_round(const std::vector<int>& path) {
        player.launch();
        player.tap(Key::escape);
        for (const int choice : path) player.page().items.at(choice).choose();
        expect_no_english(player.screen());
        if (!std::dynamic_pointer_cast<shell::MenuScreen>(player.shell->screens.top())) return;
        const ui::MenuPage page = player.page();
        for (int i = 0; i < std::ssize(page.items); ++i) {
            const ui::MenuItem& item = page.items[i];
            expect_no_english(item.label + item.value +
                              (item.explain ? item.explain() : item.note));
        }
        for (int i = 0; i < std::ssize(page.items) && path.size() < 2; ++i) {
            const bool is_one_of_many =
                page.tiles > 6 && i > 0 && i < page.tiles && page.items[0].choose;
            if (!page.items[i].choose || is_one_of_many) continue;
            std::vector<int> deeper = path;
            deeper.push_back(i);
            look_round(deeper);
        }
    }

    Player player;
    int texts = 0;
};

TEST_F(Tildes, CoverEveryPageOfTheMenu) {
    player.quit();
    fs::copy(SNAKE3D_TESTS_DIR "/homes/2.0.0", player.home, fs::copy_options::recursive);
    look_round({});
    EXPECT_GT(texts, 200);
}

TEST_F(Tildes, CoverEveryPhaseOfEachKindOfRound) {
    for (const Launch& launch : {Launch{},
                                 {.mode = snake::Mode::retro},
                                 {.level = "garden"},
                                 {.players = 4},
                                 {.rivals = 2},
                                 {.game = "breakout"},
                                 {.game = "tank"},
                                 {.autopilot = true},
                                 {.replay = stored_replay("rivals")},
                                 {.more = {"--goal", "2", "--twist", "keys"}},
                                 {.more = {"journey", "3"}},
                                 {.more = {"daily", "--date", "2020-02-29"}}}) {
        player.launch(launch);
        for (const Key key :
             {Key::f3, Key::space, Key{'P'}, Key{'P'}, Key{'M'}, Key::backspace, Key::space}) {
            expect_no_english(player.screen());
            player.tap(key);
            player.wait(2s, 10);
        }
        player.wait(30s, 10);
        expect_no_english(player.screen());
    }
}

TEST(Translation, FillsInNamedPlacesAndNeverTakesAValueForAFormat) {
    EXPECT_EQ(tr("{b} and {a}", {{"a", "{b} %s"}, {"b", 2}}), "2 and {b} %s");
    EXPECT_EQ(tr_data("{0} {"), "{0} {");
    for (const auto& [count, text] : {std::pair{0, "0 eggs"}, {1, "1 egg"}, {2, "2 eggs"}}) {
        EXPECT_EQ(tr_n("{count} egg", "{count} eggs", count), text);
    }
}

}  // namespace
}  // namespace snake3d::test
