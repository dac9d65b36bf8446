#include "snake3d/snake/play/snake_game.hpp"

#include <fmt/format.h>

#include "pages/pages.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/challenges/daily.hpp"
#include "snake3d/snake/options/option_json.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests/contests.hpp"
#include "snake3d/snake/play/contests/journey.hpp"
#include "snake3d/snake/play/files.hpp"
#include "snake3d/snake/play/screens/replay_screen.hpp"

namespace snake3d::snake {
namespace {

/// A replay with more steps, or bytes, than this is read behind a page that shows its progress.
constexpr int quick_replay_steps = 2'000'000;

/// Version 1.0.0 kept one round, as a bare replay. Its id comes from its bytes, so that two copies
/// of the game, or one that is cut short, make one round of it.
save::SavedRound from_unfinished_file(const std::string& bytes) {
    Replay replay = read_replay(bytes);
    return saved_round_of(replay, replay.timeline.game_at(replay.timeline.size()),
                          fmt::format("{:x}", std::hash<std::string>()(bytes)));
}

}  // namespace

shell::GameInfo about() {
    using namespace action;
    shell::GameInfo info{"snake",
                         N_("Snake"),
                         N_("Eat, grow, and keep out of your own way."),
                         {dash, recall, action::rewind, share, faster, slower}};
    info.actions.insert(info.actions.end(), second_arrows.begin(), second_arrows.end());
    info.help = {
        {N_("Steer"), steering,
         N_("Eat the fruit; miss the walls and yourself. In the chase view, left and right "
            "turn the snake.")},
        {N_("Rewind, held"),
         {action::rewind},
         N_("Even out of a crash. The score so far is ranked; the rest is not. Gamepad: X.")},
        {N_("Dash, held"), {dash}, N_("Twice the pace, when you play alone. Gamepad: RT.")},
        {N_("Continue or watch a round"),
         {recall},
         N_("A kept round before the start; the replay after the end.")},
        {N_("Cards"),
         {cards},
         N_("The Journey, worlds and the rest; on the Journey, its map. Gamepad: LT.")},
        {N_("Copy the daily's result"),
         {share},
         N_("On the Journey's map, it plays a level's best run.")},
        {N_("Watch slower, faster"), {slower, faster}, N_("A replay or the autopilot.")},
        {N_("Second player"),
         {second_arrows[0], second_arrows[3], second_arrows[2], second_arrows[1]},
         N_("Choose the players under Versus. The third and fourth use gamepads.")}};
    info.describe = [](const save::TableId& table, std::vector<std::string>& parts) {
        summarise(parse_values(table.key), base::printable(table.title), parts);
    };
    return info;
}

SnakeGame::SnakeGame(shell::Services& services, Launch launch)
    : GameModule(about()),
      services_(services),
      launch_(std::move(launch)),
      gallery_(*services.settings) {}

void SnakeGame::load() {
    if (launch_.replay) opening_replay_ = load_replay(*launch_.replay);
    const auto report = [&](const std::string& problem) { services_.feedback.report(problem); };
    OptionValues saved = parse_values(services_.settings->game_options);
    saved_ = read_saved_setup(saved, report);
    skin_ = saved["skin"];
    choice_ = opening_choice(saved_, launch_.options, report);
    services_.store.import_round(services_.store.folders().data / "unfinished.json",
                                 from_unfinished_file);
}

void SnakeGame::start() {
    play(free_play(*this));
}

void SnakeGame::start_first() {
    if (opening_replay_) {
        const auto screen =
            std::make_shared<ReplayScreen>(services_, opening_replay_->timeline, skin());
        if (const auto speed = with_options({}, launch_.options).speed) screen->set_pace(*speed);
        opening_replay_.reset();
        services_.show(*this, screen);
        return;
    }
    play(opening_contest(), launch_.autopilot ? Driver::autopilot : Driver::people);
    if (launch_.journey == 0) open_journey_map(*this, Journey{progress()}.next_level());
    const bool asked_for_nothing = !launch_.journey && !launch_.daily && launch_.options.empty();
    if (asked_for_nothing && !launch_.autopilot) round_.lock()->open_title_menu();
}

std::unique_ptr<Contest> SnakeGame::opening_contest() {
    if (launch_.daily) return daily_challenge(*this, *launch_.daily);
    if (launch_.journey == 0) return journey_level(*this, Journey{progress()}.next_level());
    if (launch_.journey) return journey_level(*this, *launch_.journey);
    // A level of the Journey earns stars, unless an option makes it another round.
    const bool is_as_designed =
        launch_.options.contains("level") && launch_.options.size() <= 2 && !services_.launch.seed;
    for (int number = 1; is_as_designed && number <= journey_length; ++number) {
        if (base::lower_case(choice_.own().source) == journey_name(number))
            return journey_level(*this, number);
    }
    return free_play(*this);
}

void SnakeGame::add_menu_rows(ui::MenuPage& page) {
    const auto add = [&](const std::string& label, std::function<void()> choose) {
        page.items.push_back({.label = label, .choose = std::move(choose)});
    };
    const std::shared_ptr<RoundScreen> round = round_.lock();
    if (round && round->has_progress()) {
        page.items.back().note = tr("Starting another round ends this one. Quitting keeps it.");
    }
    if (round && round->is_set_challenge()) {
        add(tr("Try again"), [this, round] { play(round->next_contest()); });
    }
    if (services_.games.current == this) {
        add(tr("New game"), [this] { open_custom_page(*this, N_("New game")); });
    } else {
        add(tr("Back to Snake"), [this] { start(); });
    }
    if (dynamic_cast<ReplayScreen*>(&services_.screens.scene_screen()) != nullptr) {
        add(tr("Leave the replay"), [this] {
            services_.screens.close_menus();
            services_.screens.pop();
        });
    } else if (round && round->driver() == Driver::autopilot) {
        add(tr("Take over"), [this] { hand_over(Driver::people); });
    } else {
        add(tr("Autopilot"), [this] { hand_over(Driver::autopilot); });
    }
    if (services_.games.current != this) return;
    add(tr("Unfinished rounds"), [this] { open_kept_rounds(*this); });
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

void SnakeGame::play(std::unique_ptr<Contest> contest, Driver driver) {
    const Replay fresh{Timeline(contest->setup)};
    show(std::move(contest), fresh, driver, save::fresh_name());
}

void SnakeGame::play_choice(const Choice& choice) {
    validate(choice.setup());
    saved_ = with_changes(saved_, choice_.own(), choice.own());
    choice_ = choice;
    // What the file says is left alone unless it differs from what is meant.
    const OptionValues in_file = parse_values(services_.settings->game_options);
    if (options_of(saved_) != options_of(read_saved_setup(in_file, [](auto&) {})))
        save_options(options_of(saved_));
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
    services_.feedback.attempt([&] {
        play_choice(Choice({.mode = Mode::maze, .speed = choice_.own().speed, .source = source}));
    });
}

Setup SnakeGame::next_setup() {
    services_.feedback.attempt([&] {
        Choice fresh = choice_;
        fresh.refresh();
        validate(fresh.setup());
        choice_ = std::move(fresh);
    });
    return choice_.seeded(services_.launch.seed);
}

int SnakeGame::skin() const {
    for (int i = 0; i < std::ssize(skins); ++i) {
        if (skin_ == skins[i].name && Journey{progress()}.has_skin(i)) return i;
    }
    return 0;
}

void SnakeGame::wear(int skin) {
    skin_ = skins.at(skin).name;
    save_options({{"skin", skin_}});
}

void SnakeGame::save_options(const OptionValues& values) {
    services_.settings.change([&](shell::Settings& settings) {
        settings.game_options = with_values(settings.game_options, values);
    });
}

void SnakeGame::continue_round(const std::string& id) {
    const std::optional<save::SavedRound> kept = services_.store.take_round(id);
    if (!kept) {
        services_.feedback.notices.add(tr("That round has been continued in another window."));
        return;
    }
    services_.feedback.attempt([&] {
        const Replay so_far = read_replay(kept->replay ? kept->whole_replay()() : "");
        if (const auto round = round_.lock()) round->keep();
        show(restore_contest(*kept, so_far.timeline.setup()), so_far, Driver::people, kept->id);
    });
}

void SnakeGame::watch(const Replay& replay) {
    services_.screens.close_menus();
    const auto screen = std::make_shared<ReplayScreen>(services_, replay.timeline, skin());
    if (dynamic_cast<ReplayScreen*>(services_.screens.top().get()) != nullptr) {
        services_.screens.replace_top(screen);
    } else {
        services_.screens.push(screen);
    }
}

std::unique_ptr<Contest> SnakeGame::restore_contest(const save::SavedRound& round,
                                                    const Setup& setup) {
    for (const auto restore : {restore_daily, restore_journey_level}) {
        if (auto contest = restore(*this, round)) return contest;
    }
    Setup later = setup;  // The rounds after it are played by today's rules.
    later.one_food = later.food_in_dead_ends = false;
    choice_ = Choice(later, options_of(later));
    return restore_free_play(*this, round, setup);
}

/// A best run outlasts a damaged progress.json, and must not be replaced by a worse one.
void SnakeGame::recover_records(const Contest& contest) {
    const std::string record = contest.record();
    const std::filesystem::path file = services_.store.folders().best_replay(record);
    if (record.empty() || progress().contains(record) || save::is_missing(file)) return;
    services_.feedback.attempt([&] {
        Replay best = load_replay(file);
        const Assistance help = best.assisted ? Assistance::some : Assistance::none;
        services_.store.save_round(
            {.id = save::fresh_name(),
             .status = save::RoundStatus::ended,
             .records = contest.records(best.timeline.game_at(best.timeline.size()), help)});
    });
}

void SnakeGame::hand_over(Driver driver) {
    services_.screens.close_menus();
    if (const auto round = round_.lock(); round && round->phase() != shell::Phase::over) {
        round->hand_over(driver);
    } else {
        play(round ? round->next_contest() : free_play(*this), driver);
    }
}

void SnakeGame::show(std::unique_ptr<Contest> contest, const Replay& so_far, Driver driver,
                     const std::string& id) {
    recover_records(*contest);
    const auto screen =
        std::make_shared<RoundScreen>(*this, std::move(contest), so_far, driver, id);
    round_ = screen;
    services_.remember(*this);
    services_.show(*this, screen);
}

}  // namespace snake3d::snake
