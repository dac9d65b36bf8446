#include "device.hpp"

#include <SDL.h>

#include <utility>

#ifdef __linux__
#include <dlfcn.h>
#endif

namespace snake3d::audio {
namespace {

constexpr int buffer_samples = 1024;  // 21 ms.

[[maybe_unused]] void ignore_alsa_error(const char*, int, const char*, int, const char*, ...) {}

void fill(void* source, Uint8* bytes, int size) {
    (*static_cast<Device::Source*>(source))(
        {reinterpret_cast<Stereo*>(bytes), size / sizeof(Stereo)});
}

}  // namespace

void quieten_libraries() {
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);
#ifdef __linux__
    // ALSA prints a page of errors on a machine with no sound card.
    static void* const alsa = dlopen("libasound.so.2", RTLD_LAZY);
    void* const set_handler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
    if (set_handler == nullptr) return;
    reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
#endif
}

Device::Device(Source source) : source_(std::move(source)), audio_(SDL_INIT_AUDIO) {
    if (!audio_) return;
    const SDL_AudioSpec spec{.freq = sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = buffer_samples,
                             .callback = fill,
                             .userdata = &source_};
    // A stream on no named device follows the default output.
    id_ = SDL_OpenAudioDevice(nullptr, SDL_FALSE, &spec, nullptr, 0);
    SDL_PauseAudioDevice(id_, SDL_FALSE);
}

Device::~Device() {
    SDL_CloseAudioDevice(id_);
}

bool Device::is_playing() const {
    return SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING;
}

}  // namespace snake3d::audio
