// Cues and music in, samples out. It knows no device, thread or clock.
#pragma once

#include <optional>
#include <span>

#include "snake3d/audio/reverb.hpp"
#include "snake3d/audio/sequencer.hpp"
#include "snake3d/audio/synth.hpp"
#include "snake3d/base/cue.hpp"

namespace snake3d::audio {

/// What the game wants heard, besides its cues. Volumes are percentages.
struct Mix {
    int volume = 0;
    int music_volume = 100;  ///< A share of `volume`.
    std::optional<base::Music> music;

    bool has_music() const { return music && volume > 0 && music_volume > 0; }
    bool operator==(const Mix&) const = default;
};

class Mixer {
public:
    /// Music that is no longer wanted fades out, and keeps its place until another tune is chosen.
    void set(const Mix& mix) { mix_ = mix; }
    void play(const base::Cue& cue);

    /// Fills `out` with the next samples.
    void render(std::span<Stereo> out);
    bool is_silent() const { return effects_.is_silent() && !mix_.has_music() && music_gain_ == 0; }

private:
    void render_music(std::span<Stereo> out);

    Mix mix_;
    Synth effects_;

    base::Music music_;  ///< What the sequencer plays, which lags `mix_` by a fade.
    Sequencer sequencer_;
    Reverb reverb_;
    float music_gain_ = 0;
};

}  // namespace snake3d::audio
