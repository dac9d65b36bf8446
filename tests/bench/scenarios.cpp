#include "scenarios.hpp"

#include <array>
#include <cmath>

#include "snake3d/save/file.hpp"
#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/play/files.hpp"
#include "support/levels.hpp"

namespace snake3d::bench {
namespace {

using namespace std::chrono_literals;
using base::Key;
using snake::Mode;

/// As large as a GNOME Nibbles level, and with more separate walls.
snake::Level large_maze() {
    snake::Level level{.title = "Large", .size = {92, 66}, .starts = {{{46, 33}}}};
    for (int y = 0; y < level.size.height; ++y) {
        for (int x = 0; x < level.size.width; ++x) {
            if ((y % 6 == 0 && x % 12 < 7) || (x % 12 == 3 && y % 6 < 3))
                level.walls.push_back({x, y});
        }
    }
    return level;
}

std::vector<std::pair<std::string, std::vector<Key>>> pages() {
    using enum Key;
    return {{"menu", {escape}},
            {"journey", {escape, Key{'1'}}},
            {"worlds", {escape, Key{'2'}}},
            {"mazes", {escape, Key{'2'}, up, enter}},
            {"daily", {escape, Key{'3'}}},
            {"versus", {escape, Key{'4'}}},
            {"custom", {escape, Key{'5'}}},
            {"extras", {escape, Key{'6'}}},
            {"help", {escape, up, up, up, enter}},
            {"settings", {escape, up, up, up, up, enter}},
            {"scores", {escape, up, up, up, up, up, enter}}};
}

}  // namespace

std::vector<Scenario> scenarios(const std::vector<std::filesystem::path>& files) {
    std::vector<std::pair<std::string, snake::Setup>> boards{
        {"classic", setup_for(Mode::classic)},
        {"retro", setup_for(Mode::retro)},
        {"wrap", setup_for(Mode::wrap)},
        {"cube", setup_for(Mode::cube)},
        {"maze92", setup_for(large_maze())},
        {"rivals", {.size = {22, 22}, .rivals = 3, .strength = snake::Strength::hard}},
        {"cube32", {.mode = Mode::cube, .size = {32, 32}}},
        {"board128", {.size = {128, 128}}},
    };
    std::vector<Scenario> all;
    using enum snake::Collection;
    for (const snake::Collection collection : {mazes, worlds, journey}) {
        for (const auto& [name, level] : builtin_levels(collection)) {
            const char* kind = collection == mazes ? "maze-" : collection == worlds ? "world-" : "";
            boards.emplace_back(kind + name, setup_for(level));
            all.push_back({.name = "open-" + name, .game = "snake", .level = name});
        }
    }
    for (auto [name, setup] : boards) {
        setup.speed = 1;
        all.push_back({name + "/short", "snake", setup, false});
        if (!setup.goal) all.push_back({name + "/full", "snake", setup, true});
    }
    for (const scene::Land& land : scene::lands()) {
        all.push_back({"land-" + land.name + "/short", "snake", {.speed = 1, .land = land.name}});
    }
    for (int i = 0; i < std::ssize(snake::twist_names); ++i) {
        const snake::Setup setup{.speed = 1,
                                 .twists = snake::Twists{}.with(static_cast<snake::Twist>(i))};
        all.push_back({"twist-" + std::string(snake::twist_names[i]) + "/short", "snake", setup});
    }
    for (const std::filesystem::path& file : files) {
        all.push_back({"file-" + file.stem().string() + "/short", "snake",
                       setup_for(snake::load_level(file.string()))});
    }
    for (const auto& [name, keys] : pages()) {
        all.push_back({.name = "page-" + name, .game = "snake", .keys = keys});
    }
    all.push_back({"breakout/busy", "breakout"});
    all.push_back({"tank/busy", "tank"});
    return all;
}

std::string opening_of(const Scenario& scenario) {
    snake::Timeline timeline(scenario.setup);
    snake::Game game(scenario.setup);
    ai::Pilot pilot;
    const snake::State& state = game.state();
    const int room = std::max(4, state.cells.free_count() / 30);
    const int most_steps = !scenario.full ? 1
                           : scenario.setup.level || scenario.setup.rivals > 0
                               ? 30'000
                               : snake::max_replay_steps;
    while (!game.over() && game.steps() < most_steps && state.cells.free_count() > room) {
        snake::Turns turns{pilot.choose(state, 0)};
        for (int i = 1; i < state.snake_count(); ++i) {
            turns[i] = ai::rival_turn(state, i, scenario.setup.strength);
        }
        timeline.push(turns);
        game.step(turns);
    }
    if (game.over()) timeline.truncate(std::max(1, timeline.size() - 30));
    return snake::write_replay({timeline, timeline.game_at(timeline.size()).status(), true});
}

Playing::Playing(const Scenario& scenario, const std::string& opening, const base::Resized& size,
                 const std::filesystem::path& folder)
    : scenario_(scenario), store_({folder / save::fresh_name(), folder / save::fresh_name()}) {
    save::write_file(store_.folders().data / "unfinished.json", opening);
    shell_ = cli::make_shell({.launch = {.game = scenario.game, .seed = 1}}, store_, log_);
    // The snake is not steered, and must not crash.
    shell_->settings.change([](shell::Settings& settings) { settings.relaxed = true; });
    shell_->open(size, {});
    if (scenario.game == "snake") press(Key::enter);
    press(Key::space);

    // Breakout is caught as a brick bursts; Tank with enemies about and every weapon fired.
    // Several snakes are caught just after their countdown.
    const int lead_in = scenario.game == "tank"            ? 1500
                        : scenario.game == "breakout"      ? 100
                        : scenario.setup.snake_count() > 1 ? 160
                                                           : 0;
    for (int tick = 0; tick < lead_in; ++tick) {
        if (tick == 1470)
            std::ranges::for_each(std::array{'Q', 'E', 'R'}, [&](char key) { press(Key(key)); });
        shell_->update({}, base::tick_length);
    }
}

const scene::Frame& Playing::next_frame(bool camera_moves) {
    if (frames_ == 0) {
        for (const Key key : scenario_.keys) press(key);
        if (!scenario_.level.empty()) {
            dynamic_cast<snake::SnakeGame&>(shell_->games.main()).play_level(scenario_.level);
        }
    }
    camera_moves = camera_moves && scenario_.keys.empty();  // A click would work the page.
    std::vector<base::Event> events;
    if (camera_moves && frames_ == 0) events.emplace_back(base::PointerButton{true});
    if (camera_moves) events.emplace_back(base::PointerMoved{30 * std::sin(frames_ / 9.0F), 9});
    ++frames_;
    shell_->update(events, 250us);
    return shell_->frame();
}

void Playing::press(Key key) {
    shell_->update(std::array<base::Event, 1>{base::KeyEvent{key}}, 0ms);
}

}  // namespace snake3d::bench
