#include "snake3d/audio/sequencer.hpp"

namespace snake3d::audio {
namespace {

constexpr double ring_seconds = 0.4;  // Past a note's written end, so that a tune is legato.

}  // namespace

void Sequencer::add_to(std::span<Stereo> out, int voices) {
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

}  // namespace snake3d::audio
