#include "scenarios.hpp"

#include <array>
#include <cmath>

#include "snake3d/autopilot/pilot.hpp"
#include "snake3d/autopilot/rival.hpp"
#include "snake3d/snake/builtin_levels.hpp"

namespace snake3d::bench {
namespace {

using namespace std::chrono_literals;
using core::Key;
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

std::vector<Scenario> scenarios() {
    const std::vector<std::pair<std::string, snake::Setup>> boards{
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
    std::vector<Scenario> all;
    for (auto [name, setup] : boards) {
        setup.speed = 1;
        all.push_back({name + "/short", core::GameKind::snake, setup, false});
        all.push_back({name + "/full", core::GameKind::snake, setup, true});
    }
    all.push_back({"breakout/busy", core::GameKind::breakout});
    all.push_back({"tank/busy", core::GameKind::tank});
    return all;
}

std::string opening_of(const Scenario& scenario) {
    snake::Timeline timeline(scenario.setup);
    snake::Game game(scenario.setup);
    autopilot::Pilot pilot;
    const snake::Position& position = game.position();
    const int room = std::max(4, position.cells.free_count() / 30);
    const int most_steps = !scenario.full ? 1
                           : scenario.setup.level || scenario.setup.rivals > 0
                               ? 30'000
                               : snake::max_replay_steps;
    while (!game.over() && game.steps() < most_steps && position.cells.free_count() > room) {
        snake::Turns turns{pilot.choose(position, 0)};
        for (int i = 1; i < position.snake_count(); ++i) {
            if (!position.snakes[i].crash)
                turns[i] = autopilot::rival_turn(position, i, scenario.setup.strength);
        }
        timeline.push(turns);
        game.step(turns);
    }
    if (game.over()) timeline.truncate(std::max(1, timeline.size() - 30));
    return snake::write_replay({timeline, timeline.game_at(timeline.size()).status(), true});
}

Playing::Playing(const Scenario& scenario, const std::string& opening, const core::Resized& size,
                 const std::filesystem::path& folder)
    : store_({folder, folder}) {
    store_.save_settings({.relaxed = true});  // The snake is not steered, and must not crash.
    store_.save_unfinished([opening] { return opening; });
    app_ = std::make_unique<app::App>(app::Launch{.kind = scenario.kind, .seed = 1}, store_, log_);
    app_->open(size, {});
    if (scenario.kind == core::GameKind::snake) press(Key::enter);
    press(Key::space);

    // Breakout is caught as a brick bursts; Tank with enemies about and every weapon fired.
    const int lead_in = scenario.kind == core::GameKind::tank       ? 1500
                        : scenario.kind == core::GameKind::breakout ? 100
                                                                    : 0;
    for (int tick = 0; tick < lead_in; ++tick) {
        if (tick == 1470)
            std::ranges::for_each(std::array{'Q', 'E', 'R'}, [&](char key) { press(Key(key)); });
        app_->update({}, core::tick_length);
    }
}

const scene::Frame& Playing::next_frame(bool camera_moves) {
    std::vector<core::Event> events;
    if (camera_moves && frames_ == 0) events.emplace_back(core::PointerButton{true});
    if (camera_moves) events.emplace_back(core::PointerMoved{30 * std::sin(frames_ / 9.0F), 9});
    ++frames_;
    app_->update(events, 250us);
    return app_->frame();
}

void Playing::press(Key key) {
    app_->update(std::array<core::Event, 1>{core::KeyEvent{key}}, 0ms);
}

}  // namespace snake3d::bench
