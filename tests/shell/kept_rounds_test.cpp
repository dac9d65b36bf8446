// A round with a score is never lost, and enters its table once.
#include <array>
#include <cstdint>
#include <map>

#include "player/player.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/play/contests/journey.hpp"
#include "snake3d/snake/play/snake_game.hpp"

namespace snake3d::test {
namespace {

namespace fs = std::filesystem;
using testing::SizeIs;

const Launch speedy{.speed = 20};

void set_writable(const fs::path& file, bool writable) {
    fs::permissions(file, fs::perms::owner_write,
                    writable ? fs::perm_options::add : fs::perm_options::remove);
}

/// Leaves a round with that score, and starts the game again.
void keep_a_round(Player& player, int points, const Launch& launch = speedy) {
    player.launch(launch);
    player.eat_up_to(points);
    player.launch(speedy);
}

TEST(KeptRound, GoesOnFromWhereItWasLeftAndIsRankedOnceAtItsEnd) {
    Player player({.level = "garden", .speed = 20});
    player.eat_up_to(2);
    const snake::State left = player.round().state();
    for (int restarts = 0; restarts < 2; ++restarts) {
        player.launch();
        EXPECT_THAT(player.screen(),
                    HasSubstr("Continue the latest: " + left.board->level().title + ", score 2"));
        player.tap(Key::enter);
        player.wait(1s);
        EXPECT_EQ(player.round().state().snakes, left.snakes);
        EXPECT_EQ(player.round().state().items, left.items);
    }
    EXPECT_THAT(player.ranked(), IsEmpty());
    player.eat_up_to(3);
    player.tap(Key::f2);
    player.launch();
    EXPECT_THAT(player.ranked(), ElementsAre(3));
    EXPECT_THAT(player.screen(), Not(HasSubstr("Continue")));
}

TEST(KeptRound, AKillLosesNothingOfAPausedRoundAndAtMostASecondOfARunningOne) {
    for (const bool pauses : {true, false}) {
        Player player({.mode = snake::Mode::wrap, .speed = 20});
        player.eat_up_to(1);
        player.wait(1730ms);
        if (pauses) player.tap(Key::space);
        const int steps = player.steps();
        player.kill();
        player.launch();
        player.tap(Key::enter);
        EXPECT_THAT(steps - player.steps(), testing::Le(pauses ? 0 : 20));
    }
}

TEST(KeptRound, StaysOnDiskUntilItsScoreIsSafelyWritten) {
    Player player(speedy);
    player.eat_up_to(1);
    player.wait_for_end();
    keep_a_round(player, 2);
    player.tap(Key::enter);
    set_writable(player.folders.scores_file(), false);
    player.tap(Key::f2);
    player.launch(speedy);
    EXPECT_THAT(player.ranked(), ElementsAre(1));
    EXPECT_THAT(player.screen(), HasSubstr("Best\n2\n"));
    player.quit();
    set_writable(player.folders.scores_file(), true);
    player.launch();
    EXPECT_THAT(player.ranked(), ElementsAre(2, 1));
    EXPECT_TRUE(is_empty(player.folders.rounds()));
}

TEST(KeptRound, NoneOfZeroOrOfTheAutopilotAloneIsKeptOrDisplacesAnother) {
    Player player;
    keep_a_round(player, 2);
    player.tap(Key::up);
    player.wait_for_step();
    player.launch({.speed = 100, .autopilot = true});
    player.wait(2s);
    ASSERT_GT(player.status().scores[0], 0);
    player.launch();
    EXPECT_THAT(player.kept(), ElementsAre(2));
    EXPECT_THAT(player.ranked(), IsEmpty());
}

TEST(KeptRound, OneThatIsLiveInOneCopyIsNeitherOfferedNorGivenToAnother) {
    Player first;
    keep_a_round(first, 2);
    Player early(first.home, speedy);
    first.tap(Key::enter);
    early.tap(Key::enter);
    EXPECT_EQ(early.steps(), 0);
    EXPECT_THAT(early.screen(), HasSubstr("another window"));
    EXPECT_THAT(early.kept(), IsEmpty());
    EXPECT_THAT(Player(first.home, speedy).kept(), IsEmpty());
    first.tap(Key::f2);
    early.tap(Key::f2);
    EXPECT_THAT(first.ranked(), ElementsAre(2));
}

TEST(KeptRound, TheMenusRowsStayPutAndContinuingOneKeepsTheLiveOne) {
    const std::string first_day = base::to_text(save::today());  // Midnight may pass.
    Player player;
    keep_a_round(player, 2);
    player.eat_up_to(1);
    player.tap({Key::escape, Key::down});
    EXPECT_EQ(player.row().label, "New game");
    player.choose({"Unfinished rounds"});
    EXPECT_EQ(player.row().label, "Classic");
    EXPECT_THAT(player.row().value, testing::AnyOf("score 2    " + first_day,
                                                   "score 2    " + base::to_text(save::today())));
    player.tap(Key::enter);
    EXPECT_THAT(player.status().scores, ElementsAre(2));
    EXPECT_THAT(player.kept(), ElementsAre(1));
    EXPECT_THAT(player.ranked(), IsEmpty());
}

TEST(KeptRound, EnterTakesTheNewestOnThisBoardAndOnlySnakeOffersOne) {
    Player player;
    keep_a_round(player, 1);
    keep_a_round(player, 2);
    keep_a_round(player, 3, {.mode = snake::Mode::wrap, .speed = 20});
    EXPECT_THAT(player.screen(), HasSubstr("Continue here: Classic, score 2"));
    player.launch({.mode = snake::Mode::cube});
    EXPECT_THAT(player.screen(), HasSubstr("Continue the latest: Wrap, score 3"));
    player.launch({.game = "breakout"});
    player.tap(Key::enter);
    EXPECT_THAT(player.screen(), Not(HasSubstr("Continue")));
    EXPECT_EQ(player.game().table().game, "breakout");
}

TEST(KeptRound, TheTwentyFirstPushesTheOldestIntoItsTableWithItsReplay) {
    Player player;
    keep_a_round(player, 2);
    for (int i = 0; i < save::max_kept_rounds; ++i) keep_a_round(player, 1);
    EXPECT_THAT(player.kept(), testing::AllOf(SizeIs(20), testing::Each(1)));
    EXPECT_THAT(player.ranked(), ElementsAre(2));
    EXPECT_THAT(player.left_replays(), ElementsAre(2));
}

TEST(KeptRound, OneThatCannotBeSavedIsRankedInstead) {
    Player player(speedy);
    player.write("data/rounds", "a file where the folder should be");
    player.eat_up_to(1);
    player.quit();
    EXPECT_THAT(player.ranked(), ElementsAre(1));
}

TEST(KeptRound, ADamagedOneIsSetAsideAndOneFromANewerVersionIsUntouched) {
    for (const std::string name : {"data/unfinished.json", "data/rounds/a.json"}) {
        Player player;
        const fs::path file = player.write(name, R"({"format": "snake3d rep)");
        player.launch();
        EXPECT_THAT(player.log.str(), HasSubstr(".json.damaged-1"));
        EXPECT_FALSE(exists(file));

        const std::string newer = R"({"format": "snake3d replay", "version": 99})";
        player.write(name, newer);
        keep_a_round(player, 1);
        EXPECT_THAT(player.screen(), HasSubstr("newer"));
        EXPECT_EQ(save::read_file(file, 1000), newer);
        EXPECT_THAT(player.kept(), ElementsAre(1));
    }
}

/// These files stand for a player's own. If a test fails, mend the game; never write them again.
void move_into_home_of(Player& player, const std::string& release) {
    player.quit();
    fs::copy(SNAKE3D_TESTS_DIR "/homes/" + release, player.home, fs::copy_options::recursive);
}

/// Counts the scores that have a replay, each of which must belong to its table.
int checked_replays(const save::Folders& folders) {
    int replays = 0;
    for (const save::Table& table : save::read_scores(folders.scores_file()).tables) {
        for (const save::Score& score : table.scores) {
            if (score.replay.empty()) continue;
            ++replays;
            const snake::Replay replay = snake::load_replay(folders.replays() / score.replay);
            EXPECT_EQ(snake::table_of(replay.timeline.setup()), table.id) << table.id.title;
        }
    }
    return replays;
}

TEST(Upgrade, AWholeHomeFolderFromTheFirstReleaseOpensWhole) {
    Player player;
    move_into_home_of(player, "1.0.0");
    for (int launches = 0; launches < 2; ++launches) {
        player.launch();
        EXPECT_EQ(player.log.str(), "");
        EXPECT_EQ(player.setup().mode, snake::Mode::wrap);
        EXPECT_EQ(player.shell->settings->theme, base::Theme::night);
        EXPECT_EQ(player.shell->settings->keys.key_of(base::action::right), Key{'X'});
        EXPECT_THAT(player.kept(), ElementsAre(1));
    }
    player.tap(Key::enter);
    EXPECT_EQ(player.setup().mode, snake::Mode::wrap);
    EXPECT_GT(player.steps(), 0);
    player.tap(Key::f2);

    EXPECT_EQ(checked_replays(player.folders), 5);
    EXPECT_THAT(player.ranked(), SizeIs(6));
    player.launch({.level = (player.folders.levels() / "lane.txt").string(), .speed = 20});
    EXPECT_THAT(player.screen(), HasSubstr("Best\n"));
}

TEST(Upgrade, AWholeHomeFolderFromVersionOneNineOpensWhole) {
    Player player;
    move_into_home_of(player, "1.9.0");
    const save::Progress progress{{"daily-2027-01-02", {20, -60'850}},
                                  {"daily-2027-01-02/on-the-day", {1}},
                                  {"journey-1", {3, -152}},
                                  {"journey-1/gem", {1}},
                                  {"journey-1/par", {1}}};
    for (int launches = 0; launches < 2; ++launches) {
        player.launch();
        EXPECT_EQ(player.log.str(), "");
        const shell::Settings& settings = *player.shell->settings;
        EXPECT_EQ(settings.theme, base::Theme::contrast);
        EXPECT_EQ(settings.music_volume, 60);
        EXPECT_EQ(settings.steering, shell::Steering::left_right);
        EXPECT_THAT(settings.keys.keys_of(base::action::right), ElementsAre(Key::right, Key{'X'}));
        EXPECT_THAT(player.ranked(), ElementsAre(2, 3, 19, 20, 1));
        EXPECT_EQ(player.store->progress(), progress);
        EXPECT_THAT(player.kept(), ElementsAre(2));
    }
    const std::vector<fs::path> replays = save::files_in(player.folders.replays());
    EXPECT_THAT(replays, SizeIs(8));
    for (const fs::path& file : replays) EXPECT_NO_THROW(snake::load_replay(file)) << file;

    player.tap(Key::enter);
    EXPECT_EQ(player.setup().mode, snake::Mode::cube);
    EXPECT_TRUE(player.setup().twists.has(snake::Twist::walls));
    EXPECT_EQ(player.steps(), 15);
    player.tap(Key::up);
    player.wait_for_step();
    EXPECT_EQ(player.steps(), 16);
    player.tap(Key::f2);
    EXPECT_THAT(player.ranked(), testing::UnorderedElementsAre(2, 3, 19, 20, 1, 2));
    EXPECT_EQ(checked_replays(player.folders), 6);

    player.launch({.level = "hill", .more = {"--twist", "feast", "--twist", "poison"}});
    EXPECT_THAT(player.store->scores().table(player.game().table()), SizeIs(1));
    EXPECT_EQ(player.log.str(), "");
}

TEST(Upgrade, AWholeHomeFolderFromVersionTwoOpensWhole) {
    Player player;
    move_into_home_of(player, "2.0.0");
    for (int launches = 0; launches < 2; ++launches) {
        player.launch();
        EXPECT_EQ(player.log.str(), "");
        EXPECT_EQ(snake::summary_of(player.setup()), "cube, 7x7, feast, race to 25");
        EXPECT_EQ(player.shell->settings->text_size, 125);
        EXPECT_TRUE(player.shell->settings->keys.wasd_steers());
        EXPECT_EQ(dynamic_cast<snake::SnakeGame&>(player.shell->games.main()).skin(), 1);
        EXPECT_EQ(snake::Journey{player.store->progress()}.total_stars(), 9);
        EXPECT_THAT(player.store->progress().at("daily-2027-01-04"), ElementsAre(25, -52'733));
        EXPECT_THAT(player.ranked(), ElementsAre(19, 15, 16, 26, 4, 5, 2, 2, 10, 3));
        EXPECT_THAT(player.kept(), ElementsAre(3, 2, 1, 2, 1, 4));
    }
    for (const fs::path& file : save::files_in(player.folders.replays()))
        EXPECT_NO_THROW(snake::load_replay(file)) << file;

    // The oldest each time, since leaving a round makes it the newest.
    for (const auto& [points, words] :
         std::vector<std::pair<int, std::string>>{{4, "Steps for a star"},
                                                  {1, "Rival"},
                                                  {2, "Unranked"},
                                                  {1, "Rooms, 2 players"},
                                                  {2, "Linked Rings"},
                                                  {3, "The Keep"}}) {
        player.launch();
        player.choose({"Unfinished rounds"});
        player.tap({Key::up, Key::enter});
        EXPECT_EQ(player.status().scores[0], points);
        EXPECT_THAT(player.screen(), HasSubstr(words));
        player.tap(Key::space);
        player.wait_for_step();
    }
    player.tap(Key::f2);
    EXPECT_EQ(checked_replays(player.folders), 10);
    std::vector<std::string> headings;
    for (const save::Table& table : save::read_scores(player.folders.scores_file()).tables) {
        if (table.id.game == "snake")
            headings.push_back(base::joined(snake::about().heading_of(table.id)));
    }
    EXPECT_THAT(headings,
                testing::IsSupersetOf(
                    {"Snake, Sweetheart, 19x15, peaceful, eat 16, speed 3",
                     "Snake, Lucky Die, eat 16", "Snake, classic, 11x11, race to 5, speed 10",
                     "Snake, The Garden, 13x11, feast, walls, speed 8, 2 hard rivals",
                     "Snake, Rooms, 2 players, 9x8, speed 6"}));

    player.choose({"Settings", "WASD steers too"});
    EXPECT_EQ(player.saved_settings().keys, shell::Bindings());
    EXPECT_EQ(player.log.str(), "");
}

/// What became of the rounds in a folder, by their seeds, which the test never repeats.
struct Fates {
    explicit Fates(const save::Folders& folders) {
        save::Store store(folders);
        for (const save::SavedRound& round : std::vector(store.kept_rounds())) {
            add(snake::read_replay(store.take_round(round.id).value().whole_replay()()));
        }
        for (const fs::path& file : save::files_in(folders.replays())) {
            if (file.filename().string().starts_with("round-")) add(snake::load_replay(file));
        }
        for (const save::Table& table : save::read_scores(folders.scores_file()).tables) {
            for (const save::Score& score : table.scores) {
                const snake::Replay replay = snake::load_replay(folders.replays() / score.replay);
                EXPECT_TRUE(!replay.assisted && replay.claimed.scores[0] == score.points);
                add(replay);
            }
        }
    }

    void add(const snake::Replay& replay) {
        const base::Seed seed = replay.timeline.setup().seed;
        EXPECT_TRUE(replay.claimed.scores[0] > 0);
        EXPECT_TRUE(
            points.emplace(std::pair(seed, replay.assisted), replay.claimed.scores[0]).second);
    }

    std::map<std::pair<base::Seed, bool>, int> points;  ///< By seed, and whether assisted.
};

enum class Deed : std::uint8_t {
    score,
    rewind,
    continue_offered,
    continue_listed,
    end,
    quit,
    kill,
    break_disk,
    mend_disk
};

/// Scoring comes twice, so that the other deeds have rounds to lose.
constexpr std::array deeds{
    Deed::score, Deed::score, Deed::rewind, Deed::continue_offered, Deed::continue_listed,
    Deed::end,   Deed::quit,  Deed::kill,   Deed::break_disk,       Deed::mend_disk};

/// Up to two copies of the game on one home folder, and what they owe the player.
class Household {
public:
    void act(int copy, Deed deed) {
        Player& player = copy == 0 ? first_ : second_;
        const auto restart = [&] {
            // A table for each round, so that none is pushed out by the others.
            player.launch(
                {.mode = snake::Mode::wrap, .speed = 20 + rounds_, .seed = base::Seed(rounds_)});
            ++rounds_;
        };
        if (!player.shell || player.phase() == Phase::over) restart();
        switch (deed) {
            case Deed::score: score(player); break;
            case Deed::rewind: player.tap(Key::backspace); break;
            case Deed::continue_offered:
                if (player.steps() == 0) player.tap(Key::enter);
                break;
            case Deed::continue_listed:
                player.choose({"Unfinished rounds"});
                player.tap(Key::enter);
                player.close_menu();
                break;
            case Deed::end:
                player.tap(Key::f2);
                player.quit();
                break;
            case Deed::quit: player.quit(); break;
            case Deed::kill: player.kill(); break;
            case Deed::break_disk: set_broken(true); break;
            case Deed::mend_disk: set_broken(false); break;
        }
        if (player.shell) player.wait(300ms);
        if (player.shell) note(player);
    }

    void check() {
        set_broken(false);
        first_.quit();
        second_.kill();
        const Fates fates(first_.folders);
        for (const auto& [round, points] : owed_) {
            EXPECT_EQ(fates.points.contains(round) ? fates.points.at(round) : 0, points)
                << round.first;
        }
    }

private:
    static void score(Player& player) {
        player.eat_up_to(player.status().scores[0] + 1);
        player.tap(Key::space);
    }

    void note(Player& player) {
        owed_[{player.setup().seed, player.live().is_assisted()}] = player.status().scores[0];
    }

    /// While it is broken, no score or replay can be written.
    void set_broken(bool broken) {
        const fs::path replays = first_.folders.replays();
        const fs::path aside = first_.home / "aside";
        if (exists(first_.folders.scores_file()))
            set_writable(first_.folders.scores_file(), !broken);
        if (broken == exists(aside)) return;
        if (broken) {
            fs::create_directories(replays);
            fs::rename(replays, aside);
            save::write_file(replays, "");
        } else {
            fs::remove(replays);
            fs::rename(aside, replays);
        }
    }

    Player first_{{.mode = snake::Mode::wrap, .speed = 18, .seed = 1000}};
    Player second_{first_.home, {.mode = snake::Mode::wrap, .speed = 19, .seed = 1001}};
    int rounds_ = 0;
    std::map<std::pair<base::Seed, bool>, int> owed_;
};

class AnySequence : public testing::TestWithParam<int> {};

TEST_P(AnySequence, EveryRoundWithAScoreIsKeptOrRankedOnceOrLeftAsAReplay) {
    base::Random random(GetParam());
    Household household;
    const int copies = 1 + GetParam() % 2;
    for (int i = 0; i < 50; ++i) {
        const int copy = random.below(copies);
        household.act(copy, deeds[random.below(static_cast<int>(deeds.size()))]);
    }
    household.check();
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnySequence, testing::Range(0, 12));

}  // namespace
}  // namespace snake3d::test
