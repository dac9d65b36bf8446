#include "snake3d/app/session.hpp"

#include <algorithm>

namespace snake3d::app {
namespace {

using namespace std::chrono_literals;
using base::Duration;

/// After a longer frame the player has lost track, so the round waits rather than catches up.
constexpr Duration longest_stall = 1s;

constexpr Duration effects_length =
    std::chrono::milliseconds(static_cast<int>(scene::effect_seconds * 1000));

}  // namespace

Session::Session(AnyPlay play, Trace& trace) : play_(std::move(play)), trace_(&trace) {
    trace.write("ready", [&] { return visit([](const auto& game) { return game.opening(); }); });
    if (is_watched()) run();
}

bool Session::takes(base::Action action) const {
    return visit([&](const auto& play) { return play.takes(action); });
}

base::Cues Session::press(base::Press press, Steering steering) {
    const bool was_paused = phase_ == Phase::paused;
    run();
    if (phase_ != Phase::running) return {};
    if (SnakePlay* play = snake()) return play->steer(press, steering);
    if (press.action == base::Action::primary) fired_at_ = ticks_;
    // The key that ends a pause should not also serve or fire.
    if (!was_paused || press.action != base::Action::primary) input_.presses.push_back(press);
    return {};
}

bool Session::point_at(glm::vec3 place) {
    const auto point = [&]<class P>(P& play) {
        if constexpr (!std::same_as<P, SnakePlay>) {
            input_.pointer = P::field.point_at(place);
            if (phase_ == Phase::ready) play.start_pointing_at(*input_.pointer);
        }
    };
    std::visit(point, play_);
    return input_.pointer && phase_ == Phase::ready;
}

void Session::run() {
    stop_rewinding();
    if (phase_ == Phase::paused) trace_->write("resume");
    if (phase_ == Phase::paused || phase_ == Phase::ready) enter(Phase::running);
}

void Session::pause() {
    stop_rewinding();
    if (phase_ != Phase::running) return;
    trace_->write("pause");
    enter(Phase::paused);
}

void Session::start_rewinding() {
    pause();
    carry_ = {};
    enter(Phase::rewinding);
}

void Session::stop_rewinding() {
    if (phase_ != Phase::rewinding) return;
    snake()->settle();
    trace_->write("rewind", [&] { return fields_of(snake()->round().state()); });
    enter(Phase::paused);
}

base::Cues Session::advance(Duration elapsed, std::bitset<base::action_count> held) {
    // The time before this phase began was spent waiting. One tick of it shows the key at once.
    if (std::exchange(just_entered_, false)) elapsed = std::min(elapsed, base::tick_length);
    input_.held = held;

    switch (phase_) {
        case Phase::running:
            if (is_watched()) {
                elapsed = std::min({elapsed, longest_stall, snake()->longest_frame()});
            } else if (elapsed > longest_stall) {
                pause();
                return {};
            }
            return play_for(elapsed);
        case Phase::over: return play_for(std::min(elapsed, effects_length));
        case Phase::rewinding:
            elapsed = std::min<Duration>(elapsed, 100ms);
            in_phase_ += elapsed;
            if (!snake()->rewind(elapsed, in_phase_,
                                 !held[static_cast<int>(base::Action::rewind)])) {
                stop_rewinding();
            }
            return {};
        default: return {};
    }
}

std::optional<Duration> Session::rest(bool calm) const {
    if (phase_ == Phase::ready || phase_ == Phase::paused) return std::nullopt;
    if (phase_ != Phase::over || in_phase_ < effects_length) return Duration::zero();

    const bool blinks = !calm && is_retro();
    const auto crashed_at = blinks ? snake()->round().moments(0).crashed_at : std::nullopt;
    if (!crashed_at) return std::nullopt;
    const int ticks_left = snake::blink_ticks - (ticks_ - *crashed_at) % snake::blink_ticks;
    return ticks_left * base::tick_length - carry_;
}

bool Session::is_being_hammered() const {
    return fired_at_ && ticks_ - *fired_at_ < base::ticks_per_second;
}

base::Status Session::status() const {
    return visit([](const auto& play) { return play.status(); });
}

save::TableKey Session::table() const {
    return visit([](const auto& play) { return play.table(); });
}

void Session::enter(Phase phase) {
    phase_ = phase;
    in_phase_ = {};
    just_entered_ = phase != Phase::over;
}

base::Cues Session::play_for(Duration elapsed) {
    base::Cues cues;
    in_phase_ += elapsed;
    for (carry_ += elapsed; carry_ >= base::tick_length; carry_ -= base::tick_length) {
        ++ticks_;
        const base::Cues heard =
            std::visit([&](auto& play) { return play.tick(input_, *trace_); }, play_);
        cues.insert(cues.end(), heard.begin(), heard.end());
        input_.presses.clear();
        input_.pointer.reset();
    }
    check_for_end();
    return cues;
}

bool Session::is_finished() const {
    return snake() != nullptr ? snake()->finished() : status().result.has_value();
}

void Session::check_for_end() {
    if (phase_ == Phase::over || !is_finished()) return;
    if (status().result) trace_->write("over", [&] { return ending_fields(status()); });
    enter(Phase::over);
}

}  // namespace snake3d::app
