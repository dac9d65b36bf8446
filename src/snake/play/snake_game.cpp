#include "snake3d/snake/play/snake_game.hpp"

#include <fmt/format.h>

#include "pages.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/files.hpp"
#include "snake3d/snake/play/replay_screen.hpp"

namespace snake3d::snake {
namespace {

shell::GameInfo about_snake() {
    using namespace action;
    shell::GameInfo info{"snake",
                         "Snake",
                         "Eat, grow, and keep out of your own way.",
                         {dash, recall, action::rewind, cards, faster, slower}};
    info.actions.insert(info.actions.end(), second_arrows.begin(), second_arrows.end());
    info.help = {{"Steer",
                  {left, up, down, right},
                  "Eat the gold; miss the walls and yourself. In the chase view, left and right "
                  "turn the snake."},
                 {"Rewind, held",
                  {action::rewind},
                  "Even out of a crash. The score so far is ranked; the rest is not. Gamepad: X."},
                 {"Second player",
                  {second_arrows.begin(), second_arrows.end()},
                  "Choose the players under New game. The third and fourth use gamepads."}};
    return info;
}

/// Version 1.0.0 kept one round, as a bare replay. Its id comes from its bytes, so that two copies
/// of the game, or one that is cut short, make one round of it.
save::SavedRound from_unfinished_file(const std::string& bytes) {
    Replay replay = read_replay(bytes);
    return saved_round_of(replay, replay.timeline.game_at(replay.timeline.size()),
                          fmt::format("{:x}", std::hash<std::string>()(bytes)));
}

}  // namespace

SnakeGame::SnakeGame(shell::Shell& shell, Launch launch)
    : Game(about_snake()), shell_(shell), launch_(std::move(launch)) {}

void SnakeGame::load() {
    if (launch_.replay) opening_replay_ = load_replay(*launch_.replay);
    const auto report = [&](const std::string& problem) { shell_.report(problem); };
    saved_ = read_saved_setup(shell_.settings().game, report);
    next_ = opening_choice(saved_, launch_.options, report);
    shell_.store().import_round(shell_.store().folders().data / "unfinished.json",
                                from_unfinished_file);
}

void SnakeGame::start() {
    if (!opening_replay_) {
        new_round(std::exchange(launch_.autopilot, false) ? Driver::autopilot : Driver::people);
        return;
    }
    const auto screen = std::make_shared<ReplayScreen>(shell_, opening_replay_->timeline);
    if (launch_.options.contains("speed")) screen->set_pace(launch_.options["speed"]);
    opening_replay_.reset();
    shell_.show(*this, screen);
}

shell::GameOptions SnakeGame::options() {
    const auto draft = std::make_shared<Choice>(next_);
    return {[this, draft](ui::MenuPage& page) { add_option_rows(shell_, draft, page); },
            [this, draft] { choose(*draft); }};
}

void SnakeGame::add_menu_rows(ui::MenuPage& page) {
    const auto add = [&](const char* label, std::function<void()> choose) {
        page.items.push_back({.label = label, .choose = std::move(choose)});
    };
    const std::shared_ptr<RoundScreen> round = round_.lock();
    if (dynamic_cast<ReplayScreen*>(&shell_.scene_screen()) != nullptr) {
        add("Leave the replay", [this] {
            shell_.close_menus();
            shell_.pop();
        });
    } else if (round && round->driver() == Driver::autopilot) {
        add("Take over", [this] { hand_over(Driver::people); });
    } else {
        add("Autopilot", [this] { hand_over(Driver::autopilot); });
    }
    if (&shell_.game() != this) return;
    add("Unfinished rounds", [this] { open_page(shell_, kept_rounds_page(*this)); });
}

bool SnakeGame::open(const std::filesystem::path& file) {
    LevelOrReplay content = load_file(file);
    if (const auto* replay = std::get_if<Replay>(&content)) {
        watch(*replay);
        return true;
    }
    choose(Choice(
        {.mode = Mode::maze, .speed = next_.own().speed, .source = base::to_utf8(absolute(file))}));
    shell_.change([&](shell::Settings& settings) { settings.game["kind"] = info.name; });
    new_round(Driver::people);
    return true;
}

void SnakeGame::new_round(Driver driver) {
    shell_.attempt([&] {
        Choice fresh = next_;
        fresh.refresh();
        validate(fresh.setup());
        next_ = std::move(fresh);
    });
    Setup setup = next_.setup();
    if (shell_.launch().seed || !setup.level || !setup.level->seed)
        setup.seed = shell_.launch().next_seed();
    show({Timeline(setup)}, driver, save::fresh_name());
}

void SnakeGame::continue_round(const std::string& id) {
    const std::optional<save::SavedRound> kept = shell_.store().take_round(id);
    if (!kept) {
        shell_.notices().add("That round has been continued in another window.");
        return;
    }
    shell_.attempt([&] {
        Replay so_far = read_replay(kept->replay ? kept->replay() : "");
        if (const auto round = round_.lock()) round->keep();
        next_ = Choice(so_far.timeline.setup(), options_of(so_far.timeline.setup()));
        wins = {};
        show(std::move(so_far), Driver::people, kept->id);
    });
}

void SnakeGame::watch(const Replay& replay) {
    shell_.close_menus();
    const auto screen = std::make_shared<ReplayScreen>(shell_, replay.timeline);
    if (dynamic_cast<ReplayScreen*>(&shell_.top()) != nullptr) {
        shell_.replace_top(screen);
    } else {
        shell_.push(screen);
    }
}

void SnakeGame::choose(const Choice& choice) {
    validate(choice.setup());
    saved_ = with_changes(saved_, next_.own(), choice.own());
    next_ = choice;
    wins = {};
    // What the file says is left alone unless it differs from what is meant.
    if (options_of(saved_) == options_of(read_saved_setup(shell_.settings().game, [](auto&) {})))
        return;
    shell_.change([&](shell::Settings& settings) { settings.game.update(options_of(saved_)); });
}

void SnakeGame::hand_over(Driver driver) {
    shell_.close_menus();
    if (const auto round = round_.lock(); round && round->phase() != shell::Phase::over) {
        round->hand_over(driver);
    } else {
        new_round(driver);
    }
}

void SnakeGame::show(Replay so_far, Driver driver, const std::string& id) {
    const auto screen = std::make_shared<RoundScreen>(*this, std::move(so_far), driver, id);
    round_ = screen;
    shell_.show(*this, screen);
}

}  // namespace snake3d::snake
