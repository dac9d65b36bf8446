// Plays a score, round and round.
#pragma once

#include <span>
#include <utility>

#include "snake3d/audio/score.hpp"
#include "snake3d/audio/synth.hpp"

namespace snake3d::audio {

class Sequencer {
public:
    explicit Sequencer(Score score = {}) : score_(std::move(score)) {}

    /// Adds the next samples of the first `voices` voices to `out`. Notes ring on across the loop.
    void add_to(std::span<Stereo> out, int voices);

private:
    Score score_;
    Synth synth_;
    std::size_t next_note_ = 0;
    double now_ = 0;  ///< In seconds, from the start of the pass that the next note is in.
};

}  // namespace snake3d::audio
