#include "snake3d/save/store.hpp"

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

#include "scratch.hpp"

namespace snake3d::save {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const TableKey classic{.board = "classic", .size = {11, 11}};

Contents bytes(const std::string& text) {
    return [text] { return text; };
}

std::vector<std::string> notices_of(Store& store) {
    store.flush();
    return store.take_notices();
}

class Stores : public Scratch {
protected:
    std::vector<int> saved_points(const TableKey& key = classic) const {
        const Scores scores = read_scores(folders.scores_file());
        std::vector<int> points;
        for (const Score& score : scores.table(key)) points.push_back(score.points);
        return points;
    }

    /// Ten rounds that push every earlier score out of the table.
    void play_ten_better_rounds() const {
        Store store(folders);
        for (int points = 100; points < 110; ++points) {
            store.add_score(classic, points, 2, bytes(std::to_string(points)));
            store.save_last_round(bytes(std::to_string(points)));
        }
    }

    /// Returns the round's replay file.
    fs::path play_a_poor_round() const {
        Store store(folders);
        store.add_score(classic, 1, 3, bytes("poor"));
        return store.replay_file(store.scores().table(classic)[0]).value_or("");
    }
};

TEST_F(Stores, OpeningAndClosingCreatesNothing) {
    {
        Store store(folders);
        store.save_settings(store.settings());
        EXPECT_EQ(store.read_unfinished(), std::nullopt);
        store.clear_unfinished();
        EXPECT_THAT(store.level_files(), IsEmpty());
        EXPECT_THAT(notices_of(store), IsEmpty());
    }
    EXPECT_TRUE(fs::is_empty(root));
}

TEST_F(Stores, NoCallWaitsForASaveAndClosingFinishesThemAll) {
    {
        std::promise<std::string> slow;
        Store store(folders);
        store.save_last_round([&] { return slow.get_future().get(); });
        for (const int volume : {1, 2, 3}) store.save_settings({.volume = volume});
        EXPECT_EQ(store.add_score(classic, 5, 7), 1);
        EXPECT_EQ(store.add_score(classic, 4, 6), 2);
        EXPECT_EQ(store.settings().volume, 3);
        slow.set_value("done");
    }
    const Store next(folders);
    EXPECT_EQ(next.settings().volume, 3);
    EXPECT_THAT(saved_points(), ElementsAre(5, 4));
    EXPECT_THAT(next.scores().table(classic)[0].date, testing::MatchesRegex("2...-..-.."));
}

TEST_F(Stores, TwoCopiesKeepEachOthersSettingsAndTheLaterGameWhole) {
    Store first(folders);
    Store second(folders);
    first.save_settings({.game = {.size = base::Size{99, 99}}, .volume = 10});
    first.flush();
    second.save_settings({.game = {.mode = snake::Mode::cube}, .theme = base::Theme::night});
    second.flush();
    EXPECT_EQ(
        Store(folders).settings(),
        (Settings{.game = {.mode = snake::Mode::cube}, .volume = 10, .theme = base::Theme::night}));
}

TEST_F(Stores, CopiesSavingAtOnceLoseNoScore) {
    const auto play = [&] {
        Store store(folders);
        for (int speed = 1; speed <= 8; ++speed) store.add_score({.speed = speed}, 7, 9);
    };
    std::array copies{std::thread(play), std::thread(play), std::thread(play)};
    for (std::thread& copy : copies) copy.join();
    for (int speed = 1; speed <= 8; ++speed) {
        EXPECT_THAT(saved_points({.speed = speed}), ElementsAre(7, 7, 7));
    }
}

TEST_F(Stores, AKillWhileHoldingTheLockLosesNoScoreAndBlocksNobody) {
    const auto die = [] { return std::to_string(std::raise(SIGKILL)); };
    EXPECT_EXIT(Store(folders).add_score(classic, 5, 7, die), testing::KilledBySignal(SIGKILL), "");
    Store(folders).add_score(classic, 6, 8);
    EXPECT_THAT(saved_points(), ElementsAre(6, 5));
}

TEST_F(Stores, WhatFailedToSaveIsToldAndGoesWithTheNextSave) {
    std::atomic<int> wakes = 0;
    Store store(folders, [&] { ++wakes; });
    write_file(folders.data, "a file where the folder should be");
    write_file(folders.config, "likewise");
    store.add_score(classic, 5, 7, bytes("five"));
    store.save_settings({.volume = 5});
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("score was not saved"),
                                               HasSubstr("settings were not saved")));
    EXPECT_EQ(wakes, 2);

    fs::remove(folders.data);
    fs::remove(folders.config);
    store.add_score(classic, 6, 8);
    EXPECT_THAT(notices_of(store), IsEmpty());
    EXPECT_THAT(saved_points(), ElementsAre(6, 5));
    EXPECT_EQ(contents(folders.replays() / store.scores().table(classic)[1].replay), "five");
    EXPECT_EQ(Store(folders).settings().volume, 5);
}

TEST_F(Stores, DamagedFilesAreKeptAsideAndTheirReplaysStay) {
    const fs::path replay = play_a_poor_round();
    write_file(folders.scores_file(), "{ scores");
    write_file(folders.settings_file(), "{ settings");
    Store store(folders);
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("kept as settings.json.damaged-1"),
                                               HasSubstr("kept as scores.json.damaged-1")));
    play_ten_better_rounds();
    EXPECT_EQ(contents(folders.data / "scores.json.damaged-1"), "{ scores");
    EXPECT_EQ(contents(folders.config / "settings.json.damaged-1"), "{ settings");
    EXPECT_EQ(contents(replay), "poor");
}

TEST_F(Stores, NewerFilesAreLeftUntouchedAndTheirReplaysStay) {
    const fs::path replay = play_a_poor_round();
    const std::string newer = R"({"version": 2, "tables": "anything"})";
    write_file(folders.scores_file(), newer);
    write_file(folders.settings_file(), newer);
    Store store(folders);
    store.save_settings({.volume = 5});
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("settings.json is from a newer"),
                                               HasSubstr("scores.json is from a newer")));
    play_ten_better_rounds();
    EXPECT_EQ(contents(folders.scores_file()), newer);
    EXPECT_EQ(contents(folders.settings_file()), newer);
    EXPECT_EQ(contents(replay), "poor");
}

TEST_F(Stores, ABadSettingBecomesANoticeOnce) {
    write_file(folders.settings_file(), R"({"volume": -1, "muted": true})");
    Store store(folders);
    EXPECT_EQ(store.settings(), Settings{.muted = true});
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("volume")));
    EXPECT_THAT(notices_of(store), IsEmpty());
}

TEST_F(Stores, OnlyTheLastRoundAndRankedScoresKeepAReplay) {
    const fs::path poor = play_a_poor_round();
    play_ten_better_rounds();
    Store store(folders);
    EXPECT_EQ(store.add_score(classic, 2, 4, bytes("unranked")), std::nullopt);
    store.flush();
    EXPECT_FALSE(fs::exists(poor));
    EXPECT_EQ(names_in(folders.replays()).size(), 11);
    EXPECT_EQ(contents(folders.replays() / "last-round.json"), "109");
    for (const Score& score : store.scores().table(classic)) {
        EXPECT_EQ(contents(store.replay_file(score).value_or("")), std::to_string(score.points));
    }
}

TEST_F(Stores, ARecordingIsNeverPrunedWhateverItsName) {
    const std::vector<fs::path> files{play_a_poor_round(), folders.replays() / "last-round.json",
                                      folders.replays() / "score-2020-01-01-000000-abcdef.json",
                                      folders.replays() / "mine.json"};
    for (const fs::path& file : files) Store(folders).save_recording(file, bytes("mine"));
    play_ten_better_rounds();
    for (const fs::path& file : files) EXPECT_EQ(contents(file), "mine") << file;
    EXPECT_EQ(contents(folders.replays() / "last-round-2.json"), "109");
}

TEST_F(Stores, AScoreCannotPointThePruningAtAnotherFile) {
    Scores scores;
    for (const char* name : {"mine.json", "../levels/mine.json"}) {
        write_file(folders.replays() / name, "mine");
        scores.add(classic, {.replay = name});
    }
    write_scores(folders.scores_file(), scores);
    play_ten_better_rounds();
    EXPECT_THAT(names_in(folders.replays()), Contains("mine.json"));
    EXPECT_THAT(names_in(folders.levels()), Contains("mine.json"));
}

TEST_F(Stores, AnUnfinishedRoundStaysUntilTheCopyThatHasItClearsIt) {
    Store(folders).save_unfinished(bytes("first"));
    Store(folders).clear_unfinished();
    EXPECT_EQ(Store(folders).read_unfinished(), "first");

    Store store(folders);
    EXPECT_EQ(store.read_unfinished(), "first");
    Store(folders).save_unfinished(bytes("second"));
    store.clear_unfinished();
    EXPECT_EQ(store.read_unfinished(), "second");
    store.clear_unfinished();
    EXPECT_EQ(store.read_unfinished(), std::nullopt);
}

TEST_F(Stores, AnUnfinishedRoundIsKeptAsideIfDamagedAndUntouchedIfNewer) {
    write_file(folders.unfinished_file(), "damaged");
    Store store(folders);
    store.read_unfinished();
    store.set_aside_unfinished("it is cut short");
    store.save_unfinished(bytes("newer"));
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("cut short")));
    EXPECT_EQ(contents(folders.data / "unfinished.json.damaged-1"), "damaged");

    store.leave_unfinished("it is from a newer version");
    store.clear_unfinished();
    store.save_unfinished(bytes("older"));
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("newer"), HasSubstr("not saved")));
    EXPECT_EQ(contents(folders.unfinished_file()), "newer");
}

TEST_F(Stores, EachScreenshotHasItsOwnFileAndAFailureIsTold) {
    Store store(folders);
    const fs::path first = store.save_screenshot(bytes("1"));
    store.save_screenshot([]() -> std::string { throw std::runtime_error("no pixels"); });
    const fs::path second = store.save_screenshot(bytes("2"));
    EXPECT_THAT(notices_of(store), ElementsAre("The screenshot was not saved: no pixels."));
    EXPECT_EQ(contents(first) + contents(second), "12");
}

TEST_F(Stores, LevelsAreTheVisibleFilesInNameOrder) {
    for (const char* name : {"b.txt", "a", ".hidden", "b.txt~", "folder/c.txt"}) {
        write_file(folders.levels() / name, "");
    }
    EXPECT_THAT(Store(folders).level_files(),
                ElementsAre(folders.levels() / "a", folders.levels() / "b.txt"));
}

}  // namespace
}  // namespace snake3d::save
