// The scores of the music.
#include <cmath>

#include "snake3d/audio/score.hpp"
#include "verdict.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake3d;
    const auto score = test::try_reading(audio::read_score, data, size);
    if (!score) return 0;
    for (const auto& [voice, note] : score->notes) {
        if (!std::isfinite(note.start + note.pitch + note.gain) || note.seconds <= 0) std::abort();
    }
    return 0;
}
