// A recorded round and its file. See docs/replays.md.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "snake3d/base/game.hpp"
#include "snake3d/snake/rules/timeline.hpp"

namespace snake3d::snake {

inline constexpr int replay_version = 3;

/// Filling 128x128 along a fixed cycle, with every food as far off as can be, takes 134 million.
inline constexpr int max_replay_steps = 150'000'000;

/// Room for a snake that turns on every one of those steps.
inline constexpr std::size_t max_replay_bytes = std::size_t{160} << 20;

struct Replay {
    Timeline timeline;
    base::Status claimed;   ///< After the last step. With no result, the round is unfinished.
    bool assisted = false;  ///< Rewound, relaxed or played by the autopilot, and so not ranked.

    bool operator==(const Replay&) const = default;
};

/// A replay's file is these two together. The first holds the level, and never changes in a round.
std::string write_setup(const Setup& setup);
std::string write_play(const Replay& replay);

inline std::string write_replay(const Replay& replay) {
    return write_setup(replay.timeline.setup()) + write_play(replay);
}

/// Plays the round through. Throws base::NewerVersion, or std::runtime_error naming the cause if
/// the text is cut short, malformed or past a limit, or does not reach what it claims.
Replay read_replay(std::string_view text);

/// The same, but calls `report` now and then with the steps played and the steps in all.
Replay read_replay_reporting(std::string_view text, const std::function<void(int, int)>& report);

/// Whether `text` is meant as a replay rather than a level, be it sound or not.
/// The first few kilobytes of a file are enough.
bool looks_like_replay(std::string_view text);

}  // namespace snake3d::snake
