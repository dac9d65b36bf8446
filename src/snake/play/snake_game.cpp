#include "snake3d/snake/play/snake_game.hpp"

#include <fmt/format.h>

#include "pages.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/formats/daily.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests.hpp"
#include "snake3d/snake/play/files.hpp"
#include "snake3d/snake/play/journey.hpp"
#include "snake3d/snake/play/replay_screen.hpp"

namespace snake3d::snake {
namespace {

/// A replay with more steps, or bytes, than this is read behind a page that shows its progress.
constexpr int quick_replay_steps = 2'000'000;

shell::GameInfo about_snake() {
    using namespace action;
    shell::GameInfo info{"snake",
                         "Snake",
                         "Eat, grow, and keep out of your own way.",
                         {dash, recall, action::rewind, share, faster, slower}};
    info.actions.insert(info.actions.end(), second_arrows.begin(), second_arrows.end());
    info.help = {
        {"Steer",
         {left, up, down, right},
         "Eat the fruit; miss the walls and yourself. In the chase view, left and right "
         "turn the snake."},
        {"Rewind, held",
         {action::rewind},
         "Even out of a crash. The score so far is ranked; the rest is not. Gamepad: X."},
        {"Dash, held", {dash}, "Twice the pace, when you play alone. Gamepad: RT."},
        {"Continue or watch a round",
         {recall},
         "A kept round before the start; the replay after the end."},
        {"Cards",
         {cards},
         "The Journey, worlds and the rest; on the Journey, its map. Gamepad: LT."},
        {"Copy the daily's result", {share}, "On the Journey's map, it plays a level's best run."},
        {"Watch slower, faster", {slower, faster}, "A replay or the autopilot."},
        {"Second player",
         {second_arrows[0], second_arrows[3], second_arrows[2], second_arrows[1]},
         "Choose the players under Versus. The third and fourth use gamepads."}};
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
    : Game(about_snake()), shell_(shell), launch_(std::move(launch)), gallery_(shell) {}

void SnakeGame::load() {
    if (launch_.replay) opening_replay_ = load_replay(*launch_.replay);
    const auto report = [&](const std::string& problem) { shell_.report(problem); };
    saved_ = read_saved_setup(shell_.settings().game, report);
    choice_ = opening_choice(saved_, launch_.options, report);
    shell_.store().import_round(shell_.store().folders().data / "unfinished.json",
                                from_unfinished_file);
}

void SnakeGame::start() {
    play(free_play(*this));
}

void SnakeGame::start_first() {
    if (opening_replay_) {
        const auto screen =
            std::make_shared<ReplayScreen>(shell_, opening_replay_->timeline, skin());
        if (launch_.options.contains("speed")) screen->set_pace(launch_.options["speed"]);
        opening_replay_.reset();
        shell_.show(*this, screen);
        return;
    }
    const int furthest = Journey{shell_.store().progress()}.next_level();
    std::string name = launch_.options.value("level", "");
    if (launch_.options.size() > 2 || shell_.launch().seed) name.clear();  // It is not as designed.
    if (launch_.daily) name = "daily-" + base::to_text(*launch_.daily);
    if (launch_.journey) name = journey_name(*launch_.journey > 0 ? *launch_.journey : furthest);
    play(contest_named(name), launch_.autopilot ? Driver::autopilot : Driver::people);

    if (launch_.journey == 0) open_journey_map(*this, furthest);
    if (name.empty() && launch_.options.empty() && !launch_.autopilot)
        round_.lock()->open_front_door();
}

std::vector<ui::MenuItem> SnakeGame::cards() {
    return cards_of(*this);
}

void SnakeGame::open_help() {
    snake::open_help(*this);
}

void SnakeGame::add_menu_rows(ui::MenuPage& page) {
    const auto add = [&](const char* label, std::function<void()> choose) {
        page.items.push_back({.label = label, .choose = std::move(choose)});
    };
    const std::shared_ptr<RoundScreen> round = round_.lock();
    if (round && round->has_a_score_at_stake()) {
        page.items.back().note = "Starting another round ends this one. Quitting keeps it.";
    }
    if (round && !round->contest()->name().empty()) {
        add("Try again", [this, contest = round->contest()] { play(contest); });
    }
    if (&shell_.game() == this) {
        add("New game", [this] { open_custom_page(*this, "New game"); });
    } else {
        add("Back to Snake", [this] { start(); });
    }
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
    add("Unfinished rounds", [this] { open_kept_rounds(*this); });
}

void SnakeGame::open(const std::filesystem::path& file) {
    if (!is_replay_file(file)) {
        play_level(base::to_utf8(absolute(file)));
        return;
    }
    struct TooLong {};
    try {
        if (file_size(file) > quick_replay_steps) throw TooLong{};
        watch(load_replay(file, [](int /*done*/, int steps) {
            if (steps > quick_replay_steps) throw TooLong{};
        }));
    } catch (TooLong) {
        open_long_replay(*this, file);
    }
}

void SnakeGame::play(std::shared_ptr<Contest> contest, Driver driver) {
    const Replay fresh{Timeline(contest->setup())};
    show(std::move(contest), fresh, driver, save::fresh_name());
}

void SnakeGame::play_choice(const Choice& choice) {
    validate(choice.setup());
    saved_ = with_changes(saved_, choice_.own(), choice.own());
    choice_ = choice;
    // What the file says is left alone unless it differs from what is meant.
    if (options_of(saved_) != options_of(read_saved_setup(shell_.settings().game, [](auto&) {}))) {
        shell_.change([&](shell::Settings& settings) { settings.game.update(options_of(saved_)); });
    }
    play(free_play(*this));
}

void SnakeGame::play_plain() {
    saved_ = {};
    choice_ = Choice();
    play_choice(choice_);
}

void SnakeGame::play_surprise() {
    const Setup dealt = surprise_setup(std::random_device()());
    choice_ = Choice(dealt, options_of(dealt));
    play(free_play(*this));
}

void SnakeGame::play_level(const std::string& source) {
    shell_.attempt([&] {
        play_choice(Choice({.mode = Mode::maze, .speed = choice_.own().speed, .source = source}));
    });
}

Setup SnakeGame::next_setup() {
    shell_.attempt([&] {
        Choice fresh = choice_;
        fresh.refresh();
        validate(fresh.setup());
        choice_ = std::move(fresh);
    });
    return choice_.seeded(shell_.launch().seed);
}

int SnakeGame::skin() const {
    const base::Json name = shell_.settings().game.value("skin", base::Json());
    const Journey journey{shell_.store().progress()};
    for (int i = 0; i < std::ssize(skins); ++i) {
        if (name == skins[i].name && journey.has_skin(i)) return i;
    }
    return 0;
}

void SnakeGame::wear(int skin) {
    shell_.change([&](shell::Settings& settings) { settings.game["skin"] = skins.at(skin).name; });
}

void SnakeGame::continue_round(const std::string& id) {
    const std::optional<save::SavedRound> kept = shell_.store().take_round(id);
    if (!kept) {
        shell_.notices().add("That round has been continued in another window.");
        return;
    }
    shell_.attempt([&] {
        const Replay so_far = read_replay(kept->replay ? kept->replay() : "");
        if (const auto round = round_.lock()) round->keep();
        const Setup& setup = so_far.timeline.setup();
        if (kept->contest.empty()) choice_ = Choice(setup, options_of(setup));
        show(contest_named(kept->contest), so_far, Driver::people, kept->id);
    });
}

void SnakeGame::watch(const Replay& replay) {
    shell_.close_menus();
    const auto screen = std::make_shared<ReplayScreen>(shell_, replay.timeline, skin());
    if (dynamic_cast<ReplayScreen*>(&shell_.top()) != nullptr) {
        shell_.replace_top(screen);
    } else {
        shell_.push(screen);
    }
}

/// Any name but that of a day or of a level of the Journey is free play.
std::shared_ptr<Contest> SnakeGame::contest_named(const std::string& name) {
    for (int number = 1; number <= journey_length; ++number) {
        if (base::lower_case(name) == journey_name(number)) return journey_level(*this, number);
    }
    const auto date = name.starts_with("daily-") ? base::parse_date(name.substr(6)) : std::nullopt;
    return date ? daily_challenge(*this, *date) : free_play(*this);
}

void SnakeGame::hand_over(Driver driver) {
    shell_.close_menus();
    if (const auto round = round_.lock(); round && round->phase() != shell::Phase::over) {
        round->hand_over(driver);
    } else {
        play(round ? round->contest() : free_play(*this), driver);
    }
}

void SnakeGame::show(std::shared_ptr<Contest> contest, const Replay& so_far, Driver driver,
                     const std::string& id) {
    const auto screen =
        std::make_shared<RoundScreen>(*this, std::move(contest), so_far, driver, id);
    round_ = screen;
    shell_.remember(*this);
    shell_.show(*this, screen);
}

}  // namespace snake3d::snake
