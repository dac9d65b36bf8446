// Writes resources/sounds/. Run it from the top of the repository after changing a recipe.

#include <cmath>
#include <cstdio>
#include <string>

#include "snake3d/audio/sounds.hpp"
#include "snake3d/save/file.hpp"
#include "synth.hpp"

namespace snake3d::make_sounds {
namespace {

std::string little_endian(std::uint64_t value, int byte_count) {
    std::string bytes;
    for (int i = 0; i < byte_count; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string chunk(const std::string& name, const std::string& bytes) {
    return name + little_endian(bytes.size(), 4) + bytes;
}

std::string to_wav(const std::vector<double>& samples) {
    constexpr int pcm = 1;
    constexpr int channels = 1;
    constexpr int sample_bytes = 2;
    const std::string format = little_endian(pcm, 2) + little_endian(channels, 2) +
                               little_endian(audio::sample_rate, 4) +
                               little_endian(audio::sample_rate * sample_bytes, 4) +
                               little_endian(sample_bytes, 2) + little_endian(8 * sample_bytes, 2);
    std::string data;
    for (const double sample : samples) {
        data += little_endian(std::lround(sample * INT16_MAX), sample_bytes);
    }
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

}  // namespace
}  // namespace snake3d::make_sounds

int main() try {
    using namespace snake3d;
    if (save::is_missing("resources")) throw std::runtime_error("there is no resources/ here");
    for (int i = 0; i < base::sound_count; ++i) {
        const auto sound = static_cast<base::Sound>(i);
        save::write_file(audio::sound_file(sound),
                         make_sounds::to_wav(render(make_sounds::recipe_for(sound))));
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "make_sounds: %s\n", error.what());
    return 1;
}
