// The contract between a game and the shell around it.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/base/cue.hpp"
#include "snake3d/base/geometry.hpp"
#include "snake3d/base/time.hpp"

namespace snake3d::base {

enum class Result : std::uint8_t { wall, self, rival, won, lost };

inline constexpr std::array<std::string_view, 5> result_names{"wall", "self", "rival", "won",
                                                              "lost"};

constexpr std::string_view name(Result result) {
    return result_names.at(static_cast<int>(result));
}

/// What the player did during one tick.
struct Input {
    std::vector<Action> presses;  ///< In order, so that two taps in one tick are both seen.
    std::vector<Action> held;
    std::optional<Point> pointer;  ///< Where the mouse moved to, in field units, if it moved.

    bool pressed(const Action& action) const { return is_among(action, presses); }

    /// Held now, or tapped too briefly to be seen held.
    bool active(const Action& action) const { return is_among(action, held) || pressed(action); }
};

struct Status {
    std::optional<Result> result;  ///< Set once the round is over.
    std::vector<int> scores;       ///< One for each player.

    bool operator==(const Status&) const = default;
};

/// A game knows nothing of waiting or pausing: the shell just stops ticking it.
template <class G>
concept Simulation = std::copyable<G> && requires(G game, const Input& input) {
    { game.tick(input) } -> std::same_as<Cues>;
    { game.status() } -> std::same_as<Status>;
};

inline constexpr std::size_t max_recent_events = 48;

/// Keeps a game's latest events, since a view draws each effect from the time since one of them.
template <class Event>
void remember(std::vector<Event>& events, const Event& event) {
    if (events.size() == max_recent_events) events.erase(events.begin());
    events.push_back(event);
}

}  // namespace snake3d::base
