// The system's default sound output, through SDL. Opening and closing it may block.
#pragma once

#include <SDL_audio.h>

#include <functional>
#include <span>

#include "snake3d/audio/synth.hpp"
#include "snake3d/sdl/subsystem.hpp"

namespace snake3d::audio {

/// SDL's threads wake many times a second for as long as a device exists, even in silence.
class Device {
public:
    /// Fills a buffer. It is called on a thread of SDL's.
    using Source = std::function<void(std::span<Stereo>)>;

    explicit Device(Source source);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// False if there was no output to open, or it has gone since.
    bool is_playing() const;

private:
    Source source_;
    sdl::Subsystem audio_;
    SDL_AudioDeviceID id_ = 0;
};

/// Keeps the sound libraries from printing. Call it before the first device is made.
void quieten_libraries();

}  // namespace snake3d::audio
