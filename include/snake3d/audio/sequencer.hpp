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
    void add_to(std::span<Stereo> out, int voices) {
        if (score_.notes.empty()) return;
        const double seconds = static_cast<double>(out.size()) / sample_rate;
        while (score_.notes[next_note_].note.start < now_ + seconds) {
            auto [voice, note] = score_.notes[next_note_];
            note.start -= now_;
            note.seconds += ring_seconds;
            if (voice < voices) synth_.play(note);
            if (++next_note_ == score_.notes.size()) {
                next_note_ = 0;
                now_ -= score_.seconds;
            }
        }
        now_ += seconds;
        synth_.add_to(out);
    }

private:
    /// Past a note's written end, so that a tune is legato.
    static constexpr double ring_seconds = 0.4;

    Score score_;
    Synth synth_;
    std::size_t next_note_ = 0;
    double now_ = 0;  ///< In seconds, from the start of the pass that the next note is in.
};

}  // namespace snake3d::audio
