#include "snake3d/save/store.hpp"

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

#include "scratch.hpp"
#include "support/reading.hpp"

namespace snake3d::save {
namespace {

using test::contents_of;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TableId at_speed(int speed) {
    return {"snake", base::Json{{"speed", speed}}.dump()};
}

Contents bytes(const std::string& text) {
    return [text] { return text; };
}

std::optional<int> add_score(Store& store, const TableId& table, int points, int length,
                             Contents replay = {}) {
    return store.save_round({.id = fresh_name(),
                             .status = RoundStatus::ended,
                             .table = table,
                             .points = points,
                             .length = length,
                             .replay = std::move(replay)});
}

void save_setting(Store& store, const char* name, const base::Json& value) {
    store.save_settings(base::Json::object(), {{name, value}});
}

std::vector<std::string> notices_of(Store& store) {
    store.flush();
    return store.take_notices();
}

class Stores : public Scratch {
protected:
    std::vector<int> saved_points(const TableId& key = classic) const {
        const Scores scores = read_scores(folders.scores_file());
        std::vector<int> points;
        for (const Score& score : scores.table(key)) points.push_back(score.points);
        return points;
    }

    /// Ten rounds that push every earlier score out of the table.
    void play_ten_better_rounds() const {
        Store store(folders);
        for (int points = 100; points < 110; ++points) {
            add_score(store, classic, points, 2, bytes(std::to_string(points)));
            store.save_last_round(bytes(std::to_string(points)));
        }
    }

    /// Returns the round's replay file.
    fs::path play_a_poor_round() const {
        Store store(folders);
        add_score(store, classic, 1, 3, bytes("poor"));
        return store.replay_file(store.scores().table(classic)[0]).value_or("");
    }
};

TEST_F(Stores, OpeningAndClosingCreatesNothing) {
    {
        Store store(folders);
        store.save_settings(store.settings(), store.settings());
        store.save_round({.id = "a", .points = 0});
        store.refresh();
        EXPECT_THAT(notices_of(store), IsEmpty());
    }
    EXPECT_TRUE(fs::is_empty(root));
}

TEST_F(Stores, NoCallWaitsForASaveAndClosingFinishesThemAll) {
    {
        std::promise<std::string> slow;
        Store store(folders);
        store.save_last_round([&] { return slow.get_future().get(); });
        for (const int volume : {1, 2, 3}) save_setting(store, "volume", volume);
        EXPECT_EQ(add_score(store, classic, 5, 7), 1);
        EXPECT_EQ(add_score(store, classic, 4, 6), 2);
        slow.set_value("done");
    }
    const Store next(folders);
    EXPECT_EQ(next.settings()["volume"], 3);
    EXPECT_THAT(saved_points(), ElementsAre(5, 4));
    EXPECT_THAT(next.scores().table(classic)[0].date, testing::MatchesRegex("2...-..-.."));
}

TEST_F(Stores, TwoCopiesKeepEachOthersSettingsAndTheLaterGameWhole) {
    Store first(folders);
    Store second(folders);
    save_setting(first, "game", {{"size", 99}});
    save_setting(first, "volume", 10);
    first.flush();
    save_setting(second, "game", {{"mode", "cube"}});
    save_setting(second, "theme", "night");
    second.flush();
    EXPECT_EQ(Store(folders).settings(),
              (base::Json{{"game", {{"mode", "cube"}}}, {"volume", 10}, {"theme", "night"}}));
}

TEST_F(Stores, CopiesSavingAtOnceLoseNoScore) {
    const auto play = [&] {
        Store store(folders);
        for (int speed = 1; speed <= 8; ++speed) add_score(store, at_speed(speed), 7, 9);
    };
    std::array copies{std::thread(play), std::thread(play), std::thread(play)};
    for (std::thread& copy : copies) copy.join();
    for (int speed = 1; speed <= 8; ++speed) {
        EXPECT_THAT(saved_points(at_speed(speed)), ElementsAre(7, 7, 7));
    }
}

TEST_F(Stores, AKillWhileHoldingTheLockLosesNoScoreAndBlocksNobody) {
    const auto die_between_the_score_and_its_replay = [&] {
        Store store(folders);
        add_score(store, classic, 5, 7, [&] {
            if (fs::exists(folders.scores_file())) std::raise(SIGKILL);
            return "five";
        });
    };
    EXPECT_EXIT(die_between_the_score_and_its_replay(), testing::KilledBySignal(SIGKILL), "");
    Store store(folders);
    add_score(store, classic, 6, 8);
    store.flush();
    EXPECT_THAT(saved_points(), ElementsAre(6, 5));
    EXPECT_EQ(contents_of(folders.replays() / store.scores().table(classic)[1].replay), "five");
}

TEST_F(Stores, WhatFailedToSaveIsToldAndGoesWithTheNextSave) {
    std::atomic<int> wakes = 0;
    Store store(folders, [&] { ++wakes; });
    write_file(folders.data, "a file where the folder should be");
    write_file(folders.config, "likewise");
    add_score(store, classic, 5, 7, bytes("five"));
    save_setting(store, "volume", 5);
    EXPECT_THAT(notices_of(store),
                ElementsAre(HasSubstr("round was not saved"), HasSubstr("score was not saved"),
                            HasSubstr("settings were not saved")));
    EXPECT_GT(wakes, 0);

    fs::remove(folders.data);
    fs::remove(folders.config);
    add_score(store, classic, 6, 8);
    EXPECT_THAT(notices_of(store), IsEmpty());
    EXPECT_THAT(saved_points(), ElementsAre(6, 5));
    EXPECT_EQ(contents_of(folders.replays() / store.scores().table(classic)[1].replay), "five");
    EXPECT_EQ(Store(folders).settings()["volume"], 5);
}

TEST_F(Stores, DamagedFilesAreKeptAsideAndTheirReplaysStay) {
    const fs::path replay = play_a_poor_round();
    write_file(folders.scores_file(), "{ scores");
    write_file(folders.settings_file(), "{ settings");
    Store store(folders);
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("kept as settings.json.damaged-1"),
                                               HasSubstr("kept as scores.json.damaged-1")));
    play_ten_better_rounds();
    EXPECT_EQ(contents_of(folders.data / "scores.json.damaged-1"), "{ scores");
    EXPECT_EQ(contents_of(folders.config / "settings.json.damaged-1"), "{ settings");
    EXPECT_EQ(contents_of(replay), "poor");
}

TEST_F(Stores, NewerFilesAreLeftUntouchedAndTheirReplaysStay) {
    const fs::path replay = play_a_poor_round();
    const std::string newer = R"({"version": 99, "tables": "anything"})";
    write_file(folders.scores_file(), newer);
    write_file(folders.settings_file(), newer);
    Store store(folders);
    save_setting(store, "volume", 5);
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("settings.json is from a newer"),
                                               HasSubstr("scores.json is from a newer")));
    play_ten_better_rounds();
    EXPECT_EQ(contents_of(folders.scores_file()), newer);
    EXPECT_EQ(contents_of(folders.settings_file()), newer);
    EXPECT_EQ(contents_of(replay), "poor");
}

TEST_F(Stores, AScoreThatWouldBeOneTableTooManyHoldsUpNoOther) {
    Scores scores;
    for (int i = 1; i < 5000; ++i) scores.tables.push_back({at_speed(i)});
    scores.tables.push_back({classic});
    write_scores(folders.scores_file(), scores);
    Store store(folders);
    add_score(store, at_speed(5000), 1, 3);
    add_score(store, classic, 2, 4);
    EXPECT_THAT(notices_of(store), ElementsAre(HasSubstr("at most 5000 tables")));
    EXPECT_THAT(saved_points(), ElementsAre(2));
}

TEST_F(Stores, OnlyTheLastRoundAndRankedScoresKeepAReplay) {
    const fs::path poor = play_a_poor_round();
    play_ten_better_rounds();
    Store store(folders);
    EXPECT_EQ(add_score(store, classic, 2, 4, bytes("unranked")), std::nullopt);
    store.flush();
    EXPECT_FALSE(fs::exists(poor));
    EXPECT_EQ(names_in(folders.replays()).size(), 11);
    EXPECT_EQ(contents_of(folders.replays() / "last-round.json"), "109");
    for (const Score& score : store.scores().table(classic)) {
        EXPECT_EQ(contents_of(store.replay_file(score).value_or("")), std::to_string(score.points));
    }
}

TEST_F(Stores, ARecordingIsNeverPrunedWhateverItsName) {
    const std::vector<fs::path> files{play_a_poor_round(), folders.replays() / "last-round.json",
                                      folders.replays() / "score-2020-01-01-000000-abcdef.json",
                                      folders.replays() / "mine.json"};
    for (const fs::path& file : files) Store(folders).save_recording(file, bytes("mine"));
    play_ten_better_rounds();
    for (const fs::path& file : files) EXPECT_EQ(contents_of(file), "mine") << file;
    EXPECT_EQ(contents_of(folders.replays() / "last-round-2.json"), "109");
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

TEST_F(Stores, EachScreenshotHasItsOwnFileAndAFailureIsTold) {
    Store store(folders);
    const fs::path first = store.save_screenshot(bytes("1"));
    store.save_screenshot([]() -> std::string { throw std::runtime_error("no pixels"); });
    const fs::path second = store.save_screenshot(bytes("2"));
    EXPECT_THAT(notices_of(store), ElementsAre("The screenshot was not saved: no pixels."));
    EXPECT_EQ(contents_of(first) + contents_of(second), "12");
}

TEST_F(Stores, LevelsAreTheVisibleFilesInNameOrder) {
    for (const char* name : {"b.txt", "a", ".hidden", "b.txt~", "folder/c.txt"}) {
        write_file(folders.levels() / name, "");
    }
    EXPECT_THAT(files_in(folders.levels()),
                ElementsAre(folders.levels() / "a", folders.levels() / "b.txt"));
}

}  // namespace
}  // namespace snake3d::save
