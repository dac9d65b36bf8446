#include "snake3d/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/options/options.hpp"
#include "snake3d/snake/play/contests/journey.hpp"

namespace snake3d::cli {
namespace {

using base::Value;
using Kind = Command::Kind;
using Path = std::optional<std::filesystem::path>;

constexpr int max_games = 100'000'000;
constexpr int smallest_window = 120;

void forbid(bool wrong, const std::string& complaint) {
    if (wrong) throw std::invalid_argument(complaint);
}

CLI::Option* add(CLI::App& app, const std::string& name, std::string_view shape,
                 std::string_view help, const std::function<void(const Value&)>& read) {
    const auto take = [=](const std::string& text) {
        try {
            const Value value{text, name};
            value.require(!text.empty(), shape);
            read(value);
        } catch (const base::BadValue& error) {
            forbid(true, fmt::format("{} takes {}, not '{}'", name, error.expected, text));
        }
    };
    return app.add_option_function<std::string>(name, take, std::string(help))
        ->type_name(std::string(shape));
}

CLI::Option* add_file(CLI::App& app, const std::string& name, Path& into, std::string_view help) {
    return add(app, name, "FILE", help,
               [&](const Value& value) { into = base::to_path(value.text); });
}

void add_snake_options(CLI::App& app, snake::Launch& launch) {
    app.option_defaults()->group("Snake")->take_last();
    for (const snake::Option& option : snake::options()) {
        const bool repeats = option.kind == snake::Option::Kind::twists;
        const auto read = [&option, &launch, repeats](const Value& value) {
            snake::Setup trial;
            option.read(value, trial);
            value.require(!takes_level(trial.mode), option.shape);  // That is for --level.
            std::string& text = launch.options[std::string(option.name)];
            text = repeats ? base::joined({text, value.text}) : value.text;
        };
        add(app, fmt::format("--{}", repeats ? "twist" : option.name), option.shape, option.help,
            read)
            ->trigger_on_parse(repeats);
    }
    app.add_flag("--autopilot", launch.autopilot, "Let the computer play");
    add_file(app, "--record", launch.record, "Also save the replay there");
}

void add_challenges(CLI::App& app, snake::Launch& launch) {
    CLI::App& journey =
        *app.add_subcommand("journey", "The Journey's map, or a level: journey [N]");
    journey.callback([&] { launch.journey = launch.journey.value_or(0); });
    add(journey, "N", "N", "The level",
        [&](const Value& value) { launch.journey = value.number(1, snake::journey_length); });

    CLI::App& daily =
        *app.add_subcommand("daily", "The day's challenge: daily [--date YYYY-MM-DD]");
    daily.callback([&] {
        if (!launch.daily) launch.daily = save::today();
    });
    add(daily, "--date", "YYYY-MM-DD", "Another day's", [&](const Value& value) {
        launch.daily = base::parse_date(value.text);
        value.require(launch.daily.has_value(), "a date, as YYYY-MM-DD");
    });
}

void add_common_options(CLI::App& app, shell::Launch& launch) {
    app.option_defaults()->group("Every game");
    add(app, "--seed", "N", "The same seed and moves give the same round",
        [&](const Value& value) { launch.seed = value.natural(); });
    add(app, "--window", "N|WxH", "The window's size; 800x600 by default", [&](const Value& value) {
        launch.window = value.size(smallest_window, shell::window_range.max);
    });
    app.add_flag("--fullscreen", launch.fullscreen, "Fill the screen");
    add(app, "--fps", "N", "The frame cap; 0 lifts it",
        [&](const Value& value) { launch.fps = value.number(0, 10'000); });
    add(app, "--quality", "fast|high", "By default, fast without a graphics card",
        [&](const Value& value) {
            launch.quality = static_cast<base::Quality>(value.index_in(base::quality_names));
        });
    app.add_flag("--mute", launch.muted, "No sound");
    add_file(app, "--trace", launch.trace, "Write each step there, as a line of JSON");
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code missing;
    return a && b && equivalent(*a, *b, missing);
}

/// Refuses options that would be ignored, rather than leave the player wondering.
void settle(const CLI::App& app, Command& command) {
    shell::Launch& launch = command.launch;
    auto& [options, autopilot, replay, record, journey, daily] = command.snake;
    const bool plays_snake =
        command.kind == Kind::autopilot ||
        (command.kind == Kind::play && !replay && (launch.game.empty() || launch.game == "snake"));
    for (const CLI::Option* option : app.get_options()) {
        if (option->count() == 0 || option->get_group() != "Snake") continue;
        forbid(!plays_snake && !(replay && option->get_name() == "--speed"),
               fmt::format("{} is only for playing Snake", option->get_name()));
        launch.game = "snake";
        forbid((journey || daily) && option->get_name() != "--autopilot" &&
                   option->get_name() != "--record",
               fmt::format("{} does not go with a set challenge", option->get_name()));
    }
    if (replay || journey || daily) launch.game = "snake";
    forbid(command.kind == Kind::autopilot && (record || launch.trace),
           "--record and --trace need a window: use them with --autopilot");

    const Path level = options.contains("level") ? Path(base::to_path(options["level"])) : Path();
    for (const Path& input : {replay, level}) {
        forbid(is_same_file(launch.trace, input) || is_same_file(record, input),
               "--trace and --record must not write over the file that is being played");
    }
    forbid(level && options.contains("mode"),
           "--level is a board of its own, so it cannot go with --mode");
    forbid(level && options.contains("size"),
           "a level has its own size, so --level cannot go with --size");
    if (level) options["mode"] = "maze";  // Or a world, as reading it will show.
    // The level is read later, since a faulty file is not a wrong command line.
    snake::check_options(snake::with_options({}, options));
}

}  // namespace

Command parse(std::vector<std::string> words) {
    Command command;
    CLI::App app("Snake over any solid of blocks, with Breakout and Tank on the side.", "snake3d");
    app.set_version_flag("--version", "snake3d " SNAKE3D_VERSION);
    app.get_formatter()->column_width(34);
    app.require_subcommand(0, 1)->fallthrough();
    app.allow_windows_style_options(false);  // On Windows too, /levels/a.txt is a file.

    const auto add_game = [&](const char* name, const char* help) {
        app.add_subcommand(name, help)->callback([&command, name] { command.launch.game = name; });
    };
    const auto add_command = [&](const char* name, Kind kind, const char* help) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&command, kind] { command.kind = kind; });
    };
    add_game("snake", "Play Snake, whichever game was chosen last");
    add_challenges(app, command.snake);
    add_game("breakout", "Play Breakout");
    add_game("tank", "Play Tank");
    add_file(add_command("replay", Kind::play, "Watch a recorded round: replay FILE"), "FILE",
             command.snake.replay, "The replay")
        ->required();
    add(add_command("check", Kind::check, "Check a level or a replay: check FILE"), "FILE", "FILE",
        "A level, a built-in level's name, or a replay",
        [&](const Value& value) { command.file = base::to_path(value.text); })
        ->required();
    add(add_command("autopilot", Kind::autopilot,
                    "Let the autopilot play with no window: autopilot --games N"),
        "--games", "N", "How many games",
        [&](const Value& value) { command.games = value.number(1, max_games); })
        ->required();
    add_command("scores", Kind::scores, "Print the score tables");
    add_snake_options(app, command.snake);
    add_common_options(app, command.launch);

    try {
        std::ranges::reverse(words);  // CLI11 takes them last first.
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        app.clear();  // Or else a command's help would leave out the options, which all share.
        return {.kind = Kind::print, .text = app.help()};
    } catch (const CLI::CallForVersion& version) {
        return {.kind = Kind::print, .text = std::string(version.what()) + '\n'};
    } catch (const CLI::ParseError& error) {
        throw std::invalid_argument(error.what());
    }
    settle(app, command);
    return command;
}

}  // namespace snake3d::cli
