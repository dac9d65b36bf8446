// What each event of a step sounds like.
#pragma once

#include <algorithm>
#include <array>

#include "snake3d/base/cue.hpp"
#include "snake3d/snake/rules/round.hpp"

namespace snake3d::snake {

inline base::Cue cue_of(const Event& event, const Round& round, int pan) {
    if (event.kind == Event::Kind::won) return {base::Sound::win};
    if (event.kind == Event::Kind::crashed) return {base::Sound::crash, pan};

    // A quick run of meals climbs a major scale.
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11, 12};
    const int run = round.moments(event.snake).meal.value_or(Meal{}).run;
    return {event.item.kind == ItemKind::food ? base::Sound::eat : base::Sound::bonus, pan,
            semitones[std::min<int>(run, semitones.size() - 1)]};
}

}  // namespace snake3d::snake
