// Files that are damaged, large or many.
#include <sys/resource.h>
#include <fstream>

#include "player/player.hpp"

namespace snake3d::test {
namespace {

namespace fs = std::filesystem;

class UsedHome : public testing::Test {
protected:
    UsedHome() {
        player.quit();
        fs::copy(SNAKE3D_TESTS_DIR "/homes/2.0.0", player.home, fs::copy_options::recursive);
        fs::remove(player.folders.settings_file());
    }

    static std::string text_of(const fs::path& file) { return save::read_file(file, 1 << 24); }
    static void cut_short(const fs::path& file, int bytes) {
        fs::resize_file(file, file_size(file) - bytes);
    }
    static void replace_in(const fs::path& file, const std::string& from, const std::string& to) {
        std::string text = text_of(file);
        save::write_file(file, text.replace(text.find(from), from.size(), to));
    }

    void expect_a_poor_finish_to_leave_the_best_run() {
        const std::string best = text_of(player.folders.best_replay("journey-1"));
        player.tap(Key::f2);
        player.step_with(snake::Turn::none);
        player.tap(Key::backspace);
        player.wait(1s);
        player.play_to_the_end();
        ASSERT_EQ(player.status().result, base::Result::won);
        player.launch();
        EXPECT_EQ(text_of(player.folders.best_replay("journey-1")), best);
        EXPECT_THAT(player.store->progress().at("journey-1"), ElementsAre(3, -152));
    }

    const Launch first_level{.more = {"journey", "1"}};
    Player player;
};

TEST_F(UsedHome, ProgressThatIsCutShortLosesNothingBeforeTheCut) {
    const save::Progress whole = save::read_progress(player.folders.progress_file());
    cut_short(player.folders.progress_file(), 4);
    player.launch(first_level);
    EXPECT_EQ(player.store->progress(), whole);
    EXPECT_THAT(player.log.str(), HasSubstr("kept as progress.json.damaged-1"));
    expect_a_poor_finish_to_leave_the_best_run();
}

TEST_F(UsedHome, ABestRunOutlastsProgressThatIsPastSaving) {
    save::write_file(player.folders.progress_file(), "nonsense");
    player.launch(first_level);
    expect_a_poor_finish_to_leave_the_best_run();
}

TEST_F(UsedHome, ProgressThatIsRuinedDuringPlayIsWrittenAgain) {
    player.launch(first_level);
    const save::Progress whole = player.store->progress();
    save::write_file(player.folders.progress_file(), "nonsense");
    expect_a_poor_finish_to_leave_the_best_run();
    EXPECT_EQ(player.store->progress(), whole);
}

TEST_F(UsedHome, OneBadRecordOrScoreCostsOnlyItself) {
    save::Progress others = save::read_progress(player.folders.progress_file());
    others.erase("journey-2");
    replace_in(player.folders.progress_file(), "-126", "\"many\"");
    replace_in(player.folders.scores_file(), "\"score\": 15", "\"score\": -1");
    for (int launches = 0; launches < 2; ++launches) {
        player.launch();
        EXPECT_EQ(player.store->progress(), others);
        EXPECT_THAT(player.ranked(), ElementsAre(19, 16, 26, 4, 5, 2, 2, 10, 3));
    }
    EXPECT_THAT(text_of(player.folders.data / "scores.json.damaged-1"), HasSubstr("\"score\": -1"));
}

TEST_F(UsedHome, ARecordThatIsNotJsonCostsOnlyItself) {
    save::Progress others = save::read_progress(player.folders.progress_file());
    others.erase("journey-1");
    replace_in(player.folders.progress_file(), "-152", "oops");
    replace_in(player.folders.scores_file(), "\"score\": 19", "\"score\" 19");
    player.launch();
    EXPECT_EQ(player.store->progress(), others);
    EXPECT_THAT(player.ranked(), ElementsAre(15, 16, 26, 4, 5, 2, 2, 10, 3));
}

TEST_F(UsedHome, ScoresThatAreCutShortLoseOnlyTheLastTable) {
    cut_short(player.folders.scores_file(), 60);
    player.launch();
    EXPECT_THAT(player.ranked(), ElementsAre(19, 15, 16, 26, 4, 5, 2, 2, 10));
    EXPECT_THAT(player.store->scores().tables[0].id.title, "Sweetheart");
}

TEST_F(UsedHome, MoreRoundsCanWaitOnANewerScoreFileThanFilesCanBeOpen) {
    const fs::path sample = player.folders.rounds() / "2027-01-04-145039-275751.json";
    replace_in(sample, "\"ended\": false", "\"ended\": true");
    for (int i = 0; i < 100; ++i)
        fs::copy(sample, player.folders.rounds() / (std::to_string(i) + ".json"));
    save::write_file(player.folders.scores_file(), R"({"version": 99})");

    rlimit usual{};
    getrlimit(RLIMIT_NOFILE, &usual);
    const rlimit few{64, usual.rlim_max};
    setrlimit(RLIMIT_NOFILE, &few);
    EXPECT_NO_THROW(player.launch());
    setrlimit(RLIMIT_NOFILE, &usual);
    EXPECT_THAT(player.log.str(), Not(HasSubstr("open files")));

    fs::remove(player.folders.scores_file());
    player.launch();
    EXPECT_THAT(player.ranked(), testing::SizeIs(10));
    EXPECT_THAT(player.kept(), testing::SizeIs(5));
}

#ifdef __linux__
/// What this process has read ("rchar") or written ("wchar") so far.
std::int64_t bytes_moved(const std::string& counter) {
    std::ifstream counters("/proc/self/io");
    std::int64_t bytes = 0;
    for (std::string name; counters >> name >> bytes && name != counter + ':';) {
    }
    return bytes;
}

TEST(LargeLevel, IsWrittenOnceInARoundAndNotReadForTheList) {
    std::string text = "Stripes\n";
    for (int i = 0; i < 100 * 100 * 5; ++i) {
        text += std::string("OSW").substr(i % 3, 1) + (i % 100 == 99 ? "\n" : "") +
                (i % 10'000 == 9'999 ? "--\n" : "");
    }
    Player player;
    player.launch({.level = player.write("stripes", text + "...\n.>*").string(), .speed = 2});
    const std::int64_t level_bytes =
        std::ssize(snake::write_replay({snake::Timeline(player.setup())}));
    const std::int64_t written = bytes_moved("wchar");
    player.eat_up_to(1);
    for (int second = 0; second < 10; ++second) {
        player.wait(1s);
        player.store->flush();
    }
    player.quit();
    EXPECT_LT(bytes_moved("wchar") - written, 2 * level_bytes);

    const std::int64_t read = bytes_moved("rchar");
    player.launch();
    player.choose({"Unfinished rounds"});
    EXPECT_LT(bytes_moved("rchar") - read, level_bytes / 4);
    player.tap(Key::enter);
    EXPECT_EQ(player.setup().size, (base::Size{100, 100}));
}
#endif

}  // namespace
}  // namespace snake3d::test
