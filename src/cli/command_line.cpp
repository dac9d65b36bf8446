#include "snake3d/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <stdexcept>

#include "snake3d/app/files.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::cli {
namespace {

using app::Launch;
using Kind = Command::Kind;

constexpr int max_games = 100'000'000;
constexpr int smallest_window = 120;

void forbid(bool wrong, const std::string& complaint) {
    if (wrong) throw std::invalid_argument(complaint);
}

/// Decimal digits only: CLI11's own reading takes 010 for eight, and -1 for a huge seed.
template <class T>
std::optional<T> number_in(std::string_view text, T least, T most) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool good = error == std::errc{} && end == text.data() + text.size();
    return good && value >= least && value <= most ? std::optional(value) : std::nullopt;
}

/// An option whose value `read` turns into something, or else into nothing if it is wrong.
template <class T, class Read>
CLI::Option* add(CLI::App& app, const std::string& name, std::optional<T>& into,
                 const std::string& shape, const std::string& help, const std::string& expected,
                 Read read) {
    const auto take = [=, &into](const std::string& text) {
        into = read(text);
        forbid(!into, fmt::format("{} takes {}, not '{}'", name, expected, text));
    };
    return app.add_option_function<std::string>(name, take, help)->type_name(shape);
}

template <class T>
CLI::Option* add_number(CLI::App& app, const std::string& name, std::optional<T>& into, T least,
                        T most, const std::string& help) {
    return add(app, name, into, "N", help, fmt::format("a whole number from {} to {}", least, most),
               [=](const std::string& text) { return number_in(text, least, most); });
}

/// `names` are in the order of the enumeration.
template <class Enum>
void add_choice(CLI::App& app, const std::string& name, std::optional<Enum>& into,
                const std::vector<std::string>& names, const std::string& help) {
    const std::string shape = CLI::detail::join(names, "|");
    add(app, name, into, shape, help, shape, [=](const std::string& text) {
        const auto index = std::ranges::find(names, base::lower_case(text)) - names.begin();
        return index < std::ssize(names) ? std::optional(static_cast<Enum>(index)) : std::nullopt;
    });
}

void add_size(CLI::App& app, const std::string& name, std::optional<base::Size>& into, int least,
              int most, const std::string& limits, const std::string& help) {
    const auto read = [=](const std::string& text) -> std::optional<base::Size> {
        const std::size_t cross = text.find_first_of("xX");
        const auto width = number_in(text.substr(0, cross), least, most);
        const auto height =
            cross == std::string::npos ? width : number_in(text.substr(cross + 1), least, most);
        if (!width || !height) return std::nullopt;
        return base::Size{*width, *height};
    };
    add(app, name, into, "N|WxH", help, "N or WxH: " + limits, read);
}

CLI::Option* add_file(CLI::App& app, const std::string& name,
                      std::optional<std::filesystem::path>& into, const std::string& help) {
    return add(app, name, into, "FILE", help, "a file's name", [](const std::string& text) {
        return text.empty() ? std::nullopt : std::optional(base::to_path(text));
    });
}

void add_options(CLI::App& app, Launch& launch) {
    app.option_defaults()->group("Snake")->take_last();
    add_choice(app, "--mode", launch.mode, {"classic", "retro", "wrap", "cube"}, "The board");
    add(app, "--level", launch.level, "NAME|FILE",
        "A built-in maze (by name, or 1 to 12), or a level file", "a name or a file",
        [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); });
    const std::string sizes = "4 to 128 cells a side; for the cube, 3 to 32 along an edge";
    add_size(app, "--size", launch.size, preset(snake::Mode::cube).min_side, snake::max_side, sizes,
             sizes);
    add_number(app, "--speed", launch.speed, 1, snake::max_speed,
               "A steady number of cells a second");
    add_number(app, "--players", launch.players, 1, snake::max_snakes, "People playing");
    add_number(app, "--rivals", launch.rivals, 0, snake::max_snakes - 1,
               "Computer snakes; four snakes in all at most");
    add_choice(app, "--strength", launch.strength, {"easy", "hard"}, "How well the rivals play");
    app.add_flag("--autopilot", launch.autopilot, "Let the computer play");
    add_file(app, "--record", launch.record, "Also save the replay there");

    app.option_defaults()->group("Every game");
    add_number(app, "--seed", launch.seed, base::Seed{0}, std::numeric_limits<base::Seed>::max(),
               "The same seed and moves give the same round");
    add_size(app, "--window", launch.window, smallest_window, save::window_range.max,
             fmt::format("{} to {} a side", smallest_window, save::window_range.max),
             "The window's size; 800x600 by default");
    app.add_flag("--fullscreen", launch.fullscreen, "Fill the screen");
    add_number(app, "--fps", launch.fps, 0, 10'000, "The frame cap; 0 lifts it");
    add_choice(app, "--quality", launch.quality, {"fast", "high"},
               "By default, fast without a graphics card");
    app.add_flag("--mute", launch.mute, "No sound");
    add_file(app, "--trace", launch.trace, "Write each step there, as a line of JSON");
}

bool is_same_file(const std::optional<std::filesystem::path>& a,
                  const std::optional<std::filesystem::path>& b) {
    std::error_code missing;
    return a && b && equivalent(*a, *b, missing);
}

/// Refuses options that would be ignored, rather than leave the player wondering.
void check_together(const CLI::App& app, const Command& command) {
    const Launch& launch = command.launch;
    const bool plays_snake = command.kind == Kind::autopilot ||
                             (command.kind == Kind::play && !launch.replay &&
                              launch.kind.value_or(base::GameKind::snake) == base::GameKind::snake);
    for (const CLI::Option* option : app.get_options()) {
        if (launch.replay && option->get_name() == "--speed") continue;
        forbid(!plays_snake && option->count() > 0 && option->get_group() == "Snake",
               fmt::format("{} is only for playing Snake", option->get_name()));
    }
    forbid(command.kind == Kind::autopilot && (launch.record || launch.trace),
           "--record and --trace need a window: use them with --autopilot");
    const auto level_file =
        launch.level ? std::optional(base::to_path(*launch.level)) : std::nullopt;
    for (const auto& input : {launch.replay, level_file}) {
        forbid(is_same_file(launch.trace, input) || is_same_file(launch.record, input),
               "--trace and --record must not write over the file that is being played");
    }
    forbid(launch.level && launch.mode,
           "--level is a board of its own, so it cannot go with --mode");
    forbid(launch.level && launch.size,
           "a level has its own size, so --level cannot go with --size");

    // A level is read later, since a faulty file is not a wrong command line.
    save::GameChoice choice = with_options(save::GameChoice{}, launch);
    if (launch.level) choice.mode = snake::Mode::classic;
    app::setup_of(choice, 0);
}

}  // namespace

Command parse(std::vector<std::string> words) {
    Command command;
    Launch& launch = command.launch;
    CLI::App app("Snake on a toy diorama, with Breakout and Tank on the side.", "snake3d");
    app.set_version_flag("--version", "snake3d " SNAKE3D_VERSION);
    app.get_formatter()->column_width(34);
    app.require_subcommand(0, 1)->fallthrough();
    app.allow_windows_style_options(false);  // On Windows too, /levels/a.txt is a file.

    const auto add_game = [&](base::GameKind kind, const char* help) {
        app.add_subcommand(std::string(name(kind)), help)->callback([&launch, kind] {
            launch.kind = kind;
        });
    };
    const auto add_command = [&](const char* name, Kind kind, const char* help) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&command, kind] { command.kind = kind; });
    };
    std::optional<std::filesystem::path> file;
    std::optional<int> games;
    add_game(base::GameKind::snake, "Play Snake, whichever game was chosen last");
    add_game(base::GameKind::breakout, "Play Breakout");
    add_game(base::GameKind::tank, "Play Tank");
    add_file(add_command("replay", Kind::play, "Watch a recorded round: replay FILE"), "FILE",
             launch.replay, "The replay")
        ->required();
    add_file(add_command("check", Kind::check, "Check a level or a replay: check FILE"), "FILE",
             file, "The level or replay")
        ->required();
    add_number(add_command("autopilot", Kind::autopilot,
                           "Let the autopilot play with no window: autopilot --games N"),
               "--games", games, 1, max_games, "How many games")
        ->required();
    add_command("scores", Kind::scores, "Print the score tables");
    add_options(app, launch);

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
    command.file = file.value_or("");
    command.games = games.value_or(0);
    check_together(app, command);
    return command;
}

}  // namespace snake3d::cli
