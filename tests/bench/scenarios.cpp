#include "scenarios.hpp"

#include <array>
#include <cmath>
#include <fstream>
#include <iterator>

#include "snake3d/save/file.hpp"
#include "snake3d/scene/land.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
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

}  // namespace

std::vector<Scenario> scenarios(const std::vector<std::filesystem::path>& files) {
    std::vector<std::pair<std::string, snake::Setup>> boards{
        {"classic", setup_for(Mode::classic)},
        {"retro", setup_for(Mode::retro)},
        {"wrap", setup_for(Mode::wrap)},
        {"cube", setup_for(Mode::cube)},
        {"maze", setup_for(snake::builtin_levels().back().level)},
        {"maze92", setup_for(large_maze())},
        {"rivals", {.size = {22, 22}, .rivals = 3, .strength = snake::Strength::hard}},
        {"cube32", {.mode = Mode::cube, .size = {32, 32}}},
        {"board128", {.size = {128, 128}}},
    };
    for (const auto& [name, level] : builtin_levels(snake::Collection::worlds)) {
        boards.emplace_back("world-" + name, setup_for(level));
    }
    std::vector<Scenario> all;
    for (auto [name, setup] : boards) {
        setup.speed = 1;
        all.push_back({name + "/short", "snake", setup, false});
        all.push_back({name + "/full", "snake", setup, true});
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
        std::ifstream stream(file, std::ios::binary);
        const std::string bytes{std::istreambuf_iterator(stream), {}};
        all.push_back({"file-" + file.stem().string() + "/short", "snake",
                       setup_for(snake::read_level(bytes))});
    }
    all.push_back({.name = "menu/short", .game = "snake", .in_menu = true});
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
            if (!state.snakes[i].crash)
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
    : store_({folder / save::fresh_name(), folder / save::fresh_name()}) {
    save::write_file(store_.folders().data / "unfinished.json", opening);
    // The snake is not steered, and must not crash.
    const shell::Launch launch{scenario.game, {{"relaxed", true}}, 1};
    shell_ = cli::make_shell({.launch = launch}, store_, log_);
    shell_->open(size, {});
    if (scenario.game == "snake") press(Key::enter);
    press(Key::space);
    if (scenario.in_menu) press(Key::escape);

    // Breakout is caught as a brick bursts; Tank with enemies about and every weapon fired.
    const int lead_in = scenario.game == "tank" ? 1500 : scenario.game == "breakout" ? 100 : 0;
    for (int tick = 0; tick < lead_in; ++tick) {
        if (tick == 1470)
            std::ranges::for_each(std::array{'Q', 'E', 'R'}, [&](char key) { press(Key(key)); });
        shell_->update({}, base::tick_length);
    }
}

const scene::Frame& Playing::next_frame(bool camera_moves) {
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
