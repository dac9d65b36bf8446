// What a game asks to be heard.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace snake3d::base {

enum class Sound : std::uint8_t {
    turn,
    eat,
    bonus,
    crash,
    win,
    best,
    menu_move,
    menu_choose,
    bounce,
    brick,
    shot,
    blast,
    key,
    poison,
    wall_rise,
    warp,
    swap,
    hop,
    gem,
    burrow_open,
    star,
    countdown,
    go,
    medal,
};
inline constexpr int sound_count = static_cast<int>(Sound::medal) + 1;

struct Cue {
    Sound sound{};
    int pan = 0;        ///< Where it happened: -100 at the left edge to 100 at the right.
    int semitones = 0;  ///< How far above its own pitch to play it.

    bool operator==(const Cue&) const = default;
};

using Cues = std::vector<Cue>;

/// What plays behind the cues.
struct Music {
    std::string tune;  ///< A score in resources/music, such as "meadow". Any other name is silent.
    int voices = 1;    ///< How many of its voices play, from 1 to `max_voices`.

    bool operator==(const Music&) const = default;
};
inline constexpr int max_voices = 4;

/// The pan of something at `x` on a field that is `width` across.
constexpr int pan_at(int x, int width) {
    return 200 * x / width - 100;
}

}  // namespace snake3d::base
