// What each event of a step sounds like.
#pragma once

#include <algorithm>
#include <array>

#include "snake3d/base/cue.hpp"
#include "snake3d/snake/rules/round.hpp"

namespace snake3d::snake {

inline std::optional<base::Cue> cue_of(const Event& event, const Round& round, int pan) {
    using base::Sound;
    using enum Event::Kind;
    // A quick run of meals climbs a major scale.
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11, 12};
    const int run =
        std::min<int>(round.moments(event.snake).meal.value_or(Meal{}).run, semitones.size() - 1);
    const ItemKind item = event.item.kind;
    switch (event.kind) {
        case ate:
            return {{item == ItemKind::food ? Sound::eat : Sound::bonus, pan, semitones[run]}};
        case crashed: return {{Sound::crash, pan}};
        case won: return {{Sound::win}};
        case took: return {{item == ItemKind::gem ? Sound::gem : Sound::key, pan}};
        case poisoned: return {{Sound::poison, pan}};
        case jumped: return {{Sound::warp, pan}};
        case swapped: return {{Sound::swap, pan}};
        case bumped: return {{Sound::bounce, pan}};
        case hopped: return {{Sound::hop}};
        case raised: return {{Sound::wall_rise}};
        case unlocked:
            if (item == ItemKind::burrow) return {{Sound::burrow_open}};
            return std::nullopt;
        default: return std::nullopt;
    }
}

}  // namespace snake3d::snake
