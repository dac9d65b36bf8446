// What a game asks to be heard.
#pragma once

#include <cstdint>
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
};
inline constexpr int sound_count = static_cast<int>(Sound::blast) + 1;

struct Cue {
    Sound sound{};
    int pan = 0;        ///< Where it happened: -100 at the left edge to 100 at the right.
    int semitones = 0;  ///< How far above its own pitch to play it.

    bool operator==(const Cue&) const = default;
};

using Cues = std::vector<Cue>;

/// The pan of something at `x` on a field that is `width` across.
constexpr int pan_at(int x, int width) {
    return 200 * x / width - 100;
}

}  // namespace snake3d::base
