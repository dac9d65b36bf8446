#include "snake3d/app/scorekeeper.hpp"

#include <algorithm>
#include "snake3d/base/json.hpp"

namespace snake3d::app {
namespace {

const snake::Snake& best_person(const SnakePlay& play) {
    const auto& snakes = play.round().state().snakes;
    return *std::ranges::max_element(snakes.begin(), snakes.begin() + play.setup().players, {},
                                     &snake::Snake::score);
}

save::Contents contents_of(const SnakePlay& play) {
    return [replay = play.replay()] { return write_replay(replay); };
}

bool is_under_way(const SnakePlay* play) {
    return play != nullptr && !play->finished() && play->round().game().steps() > 0;
}

}  // namespace

int points_of(const Session& session) {
    return session.snake() != nullptr ? best_person(*session.snake()).score
                                      : session.status().scores.front();
}

Scorekeeper::Scorekeeper(save::Store& store, std::optional<std::filesystem::path> record)
    : store_(store), record_(std::move(record)) {
    kept_ = read_kept_round();
}

void Scorekeeper::begin(const Session& session) {
    const auto table = store_.scores().table(session.table());
    standing_ = {.best = table.empty() ? 0 : table.front().points};
}

void Scorekeeper::begin_kept_round(const Session& session) {
    begin(session);
    resumed_ = std::exchange(kept_, std::nullopt);
}

base::Cues Scorekeeper::follow(const Session& session) {
    const SnakePlay* play = session.snake();
    const bool competes = !standing_.banked && !session.is_assisted();
    base::Cues cues;
    if (competes && standing_.best > 0 && !standing_.beaten_at &&
        points_of(session) > standing_.best) {
        standing_.beaten_at = session.now();
        cues.push_back({base::Sound::best});
    }

    const bool over = session.phase() == Phase::over;
    if (over && !standing_.closed) {
        leave(session);
        const auto winner = play != nullptr ? play->round().game().winner() : std::nullopt;
        if (!std::exchange(standing_.tallied, true) && winner) ++wins_[*winner];
    }
    standing_.closed = over;  // Rewinding opens it again.
    return cues;
}

void Scorekeeper::bank(const Session& session) {
    if (std::exchange(standing_.banked, true)) return;
    if (const SnakePlay* play = session.snake()) {
        standing_.rank = rank(*play);
    } else if (points_of(session) > 0) {
        standing_.rank = store_.add_score(session.table(), points_of(session), 0);
    }
    // The kept file must not offer a second chance at a score that is now in the table.
    if (std::exchange(resumed_, std::nullopt)) store_.clear_unfinished();
}

void Scorekeeper::leave(const Session& session) {
    if (standing_.closed) return;
    bank(session);
    if (const SnakePlay* play = session.snake()) save_replay(*play);
}

void Scorekeeper::quit(const Session& session) {
    const SnakePlay* play = session.snake();
    const bool worth_keeping = is_under_way(play) && play->driver() == Driver::people;
    // Read afresh, since another copy of the game may have kept or finished a round meanwhile.
    const auto other = worth_keeping && can_keep_ ? read_kept_round() : std::nullopt;
    if (!worth_keeping || !can_keep_ || !keep(*play)) {
        leave(session);
        return;
    }
    // Only one round is kept. The one that gives way still earns its place in the table.
    if (other && other != resumed_) {
        rank(SnakePlay(other->timeline, Driver::people, other->assisted));
    }
    if (record_) store_.save_recording(*record_, contents_of(*play));
}

/// Waits for the save, so that if it fails the score can be ranked instead of lost.
bool Scorekeeper::keep(const SnakePlay& play) {
    const std::string text = write_replay(play.replay());
    store_.save_unfinished([text] { return std::string(text); });
    return store_.read_unfinished() == text;
}

std::optional<snake::Replay> Scorekeeper::read_kept_round() {
    try {
        if (const auto text = store_.read_unfinished()) {
            snake::Replay replay = snake::read_replay(*text);
            if (!replay.claimed.result) return replay;
        }
    } catch (const base::NewerVersion& error) {
        can_keep_ = false;
        store_.leave_unfinished(error.what());
    } catch (const std::runtime_error& error) {
        store_.set_aside_unfinished(error.what());
    }
    return std::nullopt;
}

void Scorekeeper::save_replay(const SnakePlay& play) {
    if (play.round().game().steps() == 0) return;
    store_.save_last_round(contents_of(play));
    if (record_) store_.save_recording(*record_, contents_of(play));
}

std::optional<int> Scorekeeper::rank(const SnakePlay& play) {
    const snake::Snake& best = best_person(play);
    if (play.assisted() || best.score == 0) return std::nullopt;
    return store_.add_score(play.table(), best.score, best.length(), contents_of(play));
}

}  // namespace snake3d::app
