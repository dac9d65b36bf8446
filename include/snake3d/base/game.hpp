// The contract between a game and the shell around it.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "snake3d/base/cue.hpp"
#include "snake3d/base/input.hpp"

namespace snake3d::base {

/// Every game advances in ticks of this length.
inline constexpr int tick_ms = 10;
inline constexpr int ticks_per_second = 1000 / tick_ms;

enum class Result : std::uint8_t { wall, self, rival, won, lost };

inline constexpr std::array<std::string_view, 5> result_names{"wall", "self", "rival", "won",
                                                              "lost"};

constexpr std::string_view name(Result result) {
    return result_names.at(static_cast<int>(result));
}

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

}  // namespace snake3d::base
