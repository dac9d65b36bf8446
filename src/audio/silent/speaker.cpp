// The speaker of a build without OpenAL.
#include "snake3d/audio/speaker.hpp"

namespace snake3d::audio {

Speaker::Speaker() = default;
Speaker::~Speaker() = default;
void Speaker::play(const base::Cue& /*cue*/) {}
void Speaker::set_volume(int /*percent*/) {}

void Speaker::set_music(const std::optional<base::Music>& /*music*/) {}
void Speaker::set_music_volume(int /*percent*/) {}

}  // namespace snake3d::audio
