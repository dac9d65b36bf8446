#include "snake3d/app/arcade.hpp"

#include "snake3d/app/files.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::app {

template <class Attempt>
bool Arcade::try_to(Attempt attempt) {
    try {
        attempt();
        return true;
    } catch (const std::exception& error) {
        notices_.add(error.what());
        return false;
    }
}

Arcade::Arcade(Launch launch, save::Store& store)
    : launch_(std::move(launch)),
      store_(store),
      settings_(with_options(store.settings(), launch_)),
      offered_(settings_.game),
      trace_(launch_.trace),
      scorekeeper_(store, launch_.record) {
    if (launch_.replay) opening_replay_ = load_replay(*launch_.replay);
    settle_opening_choice();
}

/// The saved company, the saved board or both give way if they do not go with the options.
void Arcade::settle_opening_choice() {
    const save::GameChoice& saved = store_.settings().game;
    save::GameChoice plain = saved;
    plain.mode = snake::Mode::classic;
    plain.size.reset();
    for (const save::GameChoice& base : {saved, alone(saved), plain, alone(plain)}) {
        settings_.game = with_options(base, launch_);
        try {
            setup_ = setup_of(settings_.game, 0);
            if (offered_ != saved) offered_ = settings_.game;
            return;
        } catch (const std::invalid_argument&) {
            if (base == alone(plain)) throw;
        } catch (const std::runtime_error& unreadable_level) {
            if (launch_.level) throw;
            notices_.add(unreadable_level.what());
        }
    }
}

void Arcade::open() {
    if (!opening_replay_) {
        new_round(launch_.autopilot ? Driver::autopilot : Driver::people);
        return;
    }
    watch(*std::exchange(opening_replay_, std::nullopt));
    if (launch_.speed) replay_->snake()->set_pace(*launch_.speed);
}

bool Arcade::choose(const save::GameChoice& choice) {
    return try_to([&] {
        if (choice.kind == base::GameKind::snake) setup_ = setup_of(choice, 0);
        save::Settings saved = store_.settings();
        saved.game = without_options(choice, offered_, saved.game);
        store_.save_settings(saved);
        settings_.game = offered_ = choice;
        new_round(Driver::people);
        scorekeeper_.reset_wins();
    });
}

void Arcade::new_round(Driver driver) {
    begin(fresh_play(driver));
    scorekeeper_.begin(*round_);
    apply_relaxed();
}

void Arcade::play_again() {
    if (replay_) {
        replay_->move_in_replay([](SnakePlay& play) { play.seek(0); });
        replay_->run();
    } else {
        new_round(round_->is_watched() ? Driver::autopilot : Driver::people);
    }
}

void Arcade::resume_kept_round() {
    const snake::Replay kept = scorekeeper_.kept_round().value();
    setup_ = kept.timeline.setup();
    settings_.game.kind = base::GameKind::snake;
    begin(SnakePlay(kept.timeline, Driver::people, kept.assisted));
    scorekeeper_.begin_kept_round(*round_);
    scorekeeper_.reset_wins();
    apply_relaxed();
}

void Arcade::watch(const snake::Replay& replay) {
    if (round_) round_->pause();
    replay_.emplace(SnakePlay(replay.timeline, Driver::replay), trace_);
}

bool Arcade::watch(const save::Score& score) {
    return try_to([&] {
        store_.flush();
        watch(load_replay(store_.replay_file(score).value()));
    });
}

void Arcade::stop_watching() {
    replay_.reset();
    if (!round_) new_round(Driver::people);
}

bool Arcade::open_file(const std::filesystem::path& file) {
    bool opened = true;
    const bool read = try_to([&] {
        const LevelOrReplay content = load_file(file);
        if (const auto* replay = std::get_if<snake::Replay>(&content)) {
            watch(*replay);
        } else {
            opened = choose({.mode = snake::Mode::maze,
                             .level = base::to_utf8(absolute(file)),
                             .speed = settings_.game.speed});
        }
    });
    return read && opened;
}

void Arcade::hand_over(Driver driver) {
    stop_watching();
    if (round_->snake() == nullptr || round_->phase() == Phase::over) {
        settings_.game.kind = base::GameKind::snake;
        new_round(driver);
        return;
    }
    assist();
    round_->snake()->set_driver(driver);
    apply_relaxed();
    if (driver == Driver::autopilot) {
        round_->run();
    } else {
        round_->pause();
    }
}

void Arcade::rewind() {
    const SnakePlay* play = session().snake();
    if (play == nullptr || play->round().game().steps() == 0) return;
    if (session().phase() == Phase::rewinding) return;
    if (!replay_) assist();
    session().start_rewinding();
}

void Arcade::quit() {
    if (std::exchange(has_quit_, true) || !round_) return;
    scorekeeper_.quit(*round_);
}

base::Cues Arcade::advance(base::Duration elapsed, std::bitset<base::action_count> held) {
    if (has_quit_) return {};
    base::Cues cues = session().advance(elapsed, held);
    if (replay_) return cues;
    for (const base::Cue& cue : scorekeeper_.follow(*round_)) cues.push_back(cue);
    return cues;
}

void Arcade::change(const std::function<void(save::Settings&)>& edit) {
    const bool was_relaxed = settings_.relaxed;
    edit(settings_);
    save::Settings saved = store_.settings();
    edit(saved);
    store_.save_settings(saved);
    if (round_ && settings_.relaxed != was_relaxed) apply_relaxed();
}

AnyPlay Arcade::fresh_play(Driver driver) const {
    const base::Seed seed = seed_for(launch_);
    if (settings_.game.kind == base::GameKind::breakout) return BreakoutPlay(seed);
    if (settings_.game.kind == base::GameKind::tank) return TankPlay(seed);
    snake::Setup setup = setup_;
    setup.seed = seed;
    return SnakePlay(snake::Timeline(setup), driver);
}

void Arcade::begin(AnyPlay play) {
    if (round_) scorekeeper_.leave(*round_);
    replay_.reset();
    round_.emplace(std::move(play), trace_);
}

void Arcade::apply_relaxed() {
    SnakePlay* play = round_->snake();
    if (play == nullptr) return;
    const bool applies = settings_.relaxed && play->setup().snake_count() == 1;
    if (applies && !play->finished() && points_of(*round_) > 0) assist();
    play->set_relaxed(settings_.relaxed);
}

/// What has been earned so far is ranked, and nothing after it.
void Arcade::assist() {
    scorekeeper_.bank(*round_);
    round_->snake()->mark_assisted();
}

}  // namespace snake3d::app
