// An open sound device with every sound loaded. Any call may block.
#pragma once

#include <al.h>
#include <alc.h>
#include <alext.h>

#include <array>
#include <memory>

#include "snake3d/base/cue.hpp"

namespace snake3d::audio {

/// Turns off OpenAL Soft's log, unless the player asked for it. Changes the environment.
void quieten_openal();

class Device {
public:
    /// The default device, asleep; null if there is none.
    static std::unique_ptr<Device> open();

    /// Starts the mixer. False if the device has gone.
    bool wake();
    /// Stops the mixer, which otherwise runs about 90 times a second even in silence.
    void sleep();

    void set_volume(int percent);
    /// With every voice busy, the oldest gives way.
    void play(const base::Cue& cue);
    bool is_playing() const;

    ~Device();

private:
    struct Close {
        void operator()(ALCdevice* device) const { alcCloseDevice(device); }
        void operator()(ALCcontext* context) const { alcDestroyContext(context); }
    };

    bool set_up();
    bool is_connected() const;

    std::unique_ptr<ALCdevice, Close> device_;
    std::unique_ptr<ALCcontext, Close> context_;
    LPALCDEVICEPAUSESOFT pause_ = nullptr;
    LPALCDEVICERESUMESOFT resume_ = nullptr;
    std::array<ALuint, base::sound_count> buffers_{};
    std::array<ALuint, 16> voices_{};  ///< The one started longest ago comes first.
};

}  // namespace snake3d::audio
