#include "device.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "snake3d/assets/assets.hpp"
#include "snake3d/audio/sounds.hpp"

#ifdef __linux__
#include <dlfcn.h>
#endif

namespace snake3d::audio {
namespace {

/// In radians: a little inside a pair of speakers, so that nothing is heard in one ear only.
constexpr float widest_angle = 0.4F;

[[maybe_unused]] void ignore_alsa_error(const char*, int, const char*, int, const char*, ...) {}

/// OpenAL Soft loads ALSA, which prints a page of errors on a machine with no sound card.
void quieten_alsa() {
#ifdef __linux__
    static void* const alsa = dlopen("libasound.so.2", RTLD_LAZY);
    void* const set_handler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
    if (set_handler == nullptr) return;
    reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
#endif
}

bool is_sounding(ALuint voice) {
    ALint state = AL_STOPPED;
    alGetSourcei(voice, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

}  // namespace

void quieten_openal() {
#ifndef _WIN32
    setenv("ALSOFT_LOGLEVEL", "0", 0);
#endif
}

std::unique_ptr<Device> Device::open() {
    quieten_alsa();
    auto device = std::make_unique<Device>();
    return device->set_up() ? std::move(device) : nullptr;
}

bool Device::set_up() {
    device_.reset(alcOpenDevice(nullptr));
    if (!device_) return false;
    const auto extension = [&](const char* name) { return alcGetProcAddress(device_.get(), name); };
    pause_ = reinterpret_cast<LPALCDEVICEPAUSESOFT>(extension("alcDevicePauseSOFT"));
    resume_ = reinterpret_cast<LPALCDEVICERESUMESOFT>(extension("alcDeviceResumeSOFT"));
    if (pause_ == nullptr || resume_ == nullptr) return false;
    sleep();

    // Plain left and right, even in headphones: the sounds are not placed around the listener.
    constexpr std::array attributes{ALC_HRTF_SOFT, ALC_FALSE, 0};
    context_.reset(alcCreateContext(device_.get(), attributes.data()));
    if (!context_ || alcMakeContextCurrent(context_.get()) == ALC_FALSE) return false;

    alGenSources(std::ssize(voices_), voices_.data());
    alGenBuffers(std::ssize(buffers_), buffers_.data());
    for (int i = 0; i < base::sound_count; ++i) {
        const std::string_view samples =
            assets::get(sound_file(static_cast<base::Sound>(i))).substr(wav_header_bytes);
        alBufferData(buffers_[i], AL_FORMAT_MONO16, samples.data(), std::ssize(samples),
                     sample_rate);
    }
    return alGetError() == AL_NO_ERROR;
}

Device::~Device() {
    if (!context_ || alcGetCurrentContext() != context_.get()) return;
    alDeleteSources(std::ssize(voices_), voices_.data());
    alDeleteBuffers(std::ssize(buffers_), buffers_.data());
    alcMakeContextCurrent(nullptr);
}

bool Device::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

bool Device::wake() {
    if (!is_connected()) return false;
    resume_(device_.get());
    return is_connected();
}

void Device::sleep() {
    pause_(device_.get());
}

void Device::set_volume(int percent) {
    const float fraction = percent / 100.0F;
    alListenerf(AL_GAIN, fraction * fraction);  // Squared, so that the steps sound even.
}

void Device::play(const base::Cue& cue) {
    if (static_cast<int>(cue.sound) >= base::sound_count) return;
    auto chosen = std::ranges::find_if_not(voices_, is_sounding);
    if (chosen == voices_.end()) chosen = voices_.begin();
    std::rotate(chosen, chosen + 1, voices_.end());

    const ALuint voice = voices_.back();
    const float angle = widest_angle * std::clamp(cue.pan, -100, 100) / 100.0F;
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, buffers_.at(static_cast<int>(cue.sound)));
    alSource3f(voice, AL_POSITION, std::sin(angle), 0, -std::cos(angle));
    alSourcef(voice, AL_PITCH, std::exp2(std::clamp(cue.semitones, -36, 36) / 12.0F));
    alSourcePlay(voice);
}

bool Device::is_playing() const {
    return std::ranges::any_of(voices_, is_sounding);
}

}  // namespace snake3d::audio
