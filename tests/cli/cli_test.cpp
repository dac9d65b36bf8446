// The command line, and the commands that need no window.
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

#include "save/scratch.hpp"
#include "snake3d/cli/command_line.hpp"
#include "snake3d/cli/commands.hpp"
#include "snake3d/save/scores.hpp"
#include "snake3d/snake/options/options.hpp"
#include "support/reading.hpp"

namespace snake3d::cli {
namespace {

using Kind = Command::Kind;
using nlohmann::json;
using save::fails_with;
using testing::HasSubstr;

constexpr const char* classic_replay = SNAKE3D_TESTS_DIR "/replays/classic.json";

Command typed(const std::string& line) {
    std::istringstream words(line);
    return parse({std::istream_iterator<std::string>(words), {}});
}

TEST(CommandLine, EveryOptionIsRead) {
    const Command command = typed(
        "--mode WRAP --size 20X010 --speed=1000 --seed 0 --players 2 --rivals 2 --strength hard"
        " --autopilot --record a --trace b --window 640x480 --fullscreen --fps 0 --quality high"
        " --mute");
    EXPECT_EQ(snake::with_options({}, command.snake.options),
              (snake::Setup{.mode = snake::Mode::wrap,
                            .size = {20, 10},
                            .speed = 1000,
                            .players = 2,
                            .rivals = 2,
                            .strength = snake::Strength::hard}));
    EXPECT_EQ(command.launch.window, (base::Size{640, 480}));
    EXPECT_EQ(command.launch.quality, base::Quality::high);
    EXPECT_TRUE(command.launch.fullscreen && command.launch.muted);
    EXPECT_EQ(command.launch.seed, 0);
    EXPECT_EQ(command.launch.fps, 0);
    EXPECT_EQ(command.launch.trace, "b");
    EXPECT_EQ(command.snake.record, "a");
    EXPECT_TRUE(command.snake.autopilot);
}

TEST(CommandLine, NoWordsPlayAndAskForNothing) {
    const Command command = typed("");
    EXPECT_EQ(command.kind, Kind::play);
    EXPECT_TRUE(command.launch.game.empty() && command.snake.options.empty());
    EXPECT_FALSE(command.launch.window || command.launch.quality || command.launch.fullscreen ||
                 command.launch.muted);
}

TEST(CommandLine, OptionsGoBeforeOrAfterTheCommandAndTheLastOneCounts) {
    const shell::Launch launch = typed("--seed 1 --mute tank --seed 2").launch;
    EXPECT_EQ(launch.game, "tank");
    EXPECT_EQ(launch.seed, 2);
    EXPECT_EQ(typed("--mode cube --size 3").snake.options["size"], "3");
    EXPECT_EQ(typed("replay round.json --speed 50").snake.options["speed"], "50");
    EXPECT_EQ(typed("autopilot --size 6 --games 12").games, 12);
    EXPECT_EQ(typed("scores").kind, Kind::scores);
}

TEST(CommandLine, AFileMayHaveTheNameOfACommand) {
    EXPECT_EQ(typed("check scores").file, "scores");
    EXPECT_EQ(typed("replay tank").snake.replay, "tank");
    EXPECT_EQ(typed("--level check").snake.options["level"], "check");
}

TEST(CommandLine, HelpAndVersionArePrinted) {
    EXPECT_THAT(typed("--version").text, testing::MatchesRegex("snake3d [0-9.]+\n"));
    for (const char* line : {"--help", "-h", "tank --help", "autopilot --help", "check --help"}) {
        EXPECT_EQ(typed(line).kind, Kind::print);
        EXPECT_THAT(typed(line).text, HasSubstr("--seed")) << line;
    }
    EXPECT_THAT(typed("autopilot --help").text, HasSubstr("--games"));
}

TEST(CommandLine, EachMistakeGetsOneLineThatNamesIt) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"--colour", "--colour"},
        {"tetris", "tetris"},
        {"tank breakout", "breakout"},
        {"--mode maze", "classic|retro|wrap|cube"},
        {"--mode", "--mode"},
        {"--size 3", "4 to 128"},
        {"--size 2", "4 to 128"},
        {"--size 129", "4 to 128"},
        {"--size 5x", "'5x'"},
        {"--size 5x5x5", "'5x5x5'"},
        {"--mode cube --size 33", "3 to 32"},
        {"--mode cube --size 4x5", "one number"},
        {"--mode cube --players 2", "one player"},
        {"--speed 0", "1 to 1000"},
        {"--speed 1001", "1 to 1000"},
        {"--speed 2.5", "whole number"},
        {"--seed -1", "'-1'"},
        {"--seed 99999999999999999999", "--seed"},
        {"--players 0", "1 to 4"},
        {"--players 3 --rivals 2", "4 in all"},
        {"--window 0x0", "--window"},
        {"--fps -1", "--fps"},
        {"--quality {}", "'{}'"},
        {"--level garden --mode wrap", "--mode"},
        {"--level garden --size 9", "--size"},
        {"tank --speed 3", "--speed"},
        {"replay a --autopilot", "--autopilot"},
        {"replay", "FILE"},
        {"check", "FILE"},
        {"check a surplus", "surplus"},
        {"--games 3", "--games"},
        {"autopilot", "--games"},
        {"autopilot --games 0", "--games"},
        {"autopilot --games 1 --record a", "--record"}};
    for (const auto& mistake : mistakes) {
        const auto message = testing::AllOf(HasSubstr(mistake.second), Not(HasSubstr("\n")));
        EXPECT_THAT([&] { typed(mistake.first); },
                    testing::ThrowsMessage<std::invalid_argument>(message))
            << mistake.first;
    }
}

class Commands : public save::Scratch {
protected:
    std::filesystem::path file_of(std::string_view text) const {
        save::write_file(root / "file", text);
        return root / "file";
    }
};

TEST_F(Commands, TheFileBeingPlayedIsNeverWrittenOver) {
    const std::string file = file_of("precious");
    EXPECT_THROW(parse({"replay", file, "--trace", root / "." / "file"}), std::invalid_argument);
    EXPECT_THROW(parse({"--level", file, "--record", file}), std::invalid_argument);
}

TEST_F(Commands, CheckReportsOnALevelOrAReplay) {
    EXPECT_EQ(check(file_of("Two rooms\n#########\n#1..#...#\n#...#.v.#\n#.^.#...#\n#...#..1#\n"
                            "#########\n")),
              R"({"kind":"level","width":9,"height":6,"walls":30,"starts":2,"portals":2})"
              "\n");
    EXPECT_EQ(check(classic_replay),
              R"({"kind":"replay","result":"won","scores":[34],"steps":187,"assisted":true})"
              "\n");
}

TEST_F(Commands, AFaultyFileIsNotAWrongCommandLine) {
    json replay = json::parse(test::contents_of(classic_replay));
    replay["setup"]["width"] = 2;
    for (const std::string& text : {replay.dump(), std::string("###\n#^#\n###\n"), std::string()}) {
        EXPECT_THAT([&] { check(file_of(text)); }, fails_with((root / "file").string()));
    }
    EXPECT_THAT([&] { check(root); }, fails_with("folder"));
    EXPECT_THAT([&] { check(root / "absent"); }, fails_with("absent"));
    const Command command = typed("autopilot --games 1 --level absent");
    EXPECT_THAT([&] { autopilot(command); }, fails_with("garden"));
}

TEST_F(Commands, TheAutopilotGivesTheSameFiguresForTheSeedThatItPrints) {
    const auto figures = [](const std::string& options) {
        json report = json::parse(autopilot(typed("autopilot --games 4 --size 5 " + options)));
        EXPECT_EQ(report.erase("us_per_move") + report.erase("slowest_move_ms"), 2);
        return report;
    };
    const json first = figures("");
    EXPECT_EQ(first["games"], 4);
    EXPECT_EQ(first["won"], 4);
    EXPECT_GE(first["max_steps"], first["mean_steps"]);
    EXPECT_EQ(figures("--seed " + first["seed"].dump()), first);
}

TEST_F(Commands, ScoresPrintsTheTablesAndCreatesNothing) {
    setenv("XDG_CONFIG_HOME", root.c_str(), 1);
    setenv("XDG_DATA_HOME", root.c_str(), 1);
    EXPECT_EQ(scores(), "No scores yet.\n");
    EXPECT_TRUE(is_empty(root));

    save::Scores table;
    table.add({.game = "tank"}, {.points = 4321, .date = "2027-01-02"});
    write_scores(root / "snake3d" / "scores.json", table);
    EXPECT_THAT(scores(), testing::AllOf(HasSubstr("Tank"), HasSubstr("4321")));
}

}  // namespace
}  // namespace snake3d::cli
