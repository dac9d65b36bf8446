// Plays the games' cues and music.
#pragma once

#include <memory>
#include <optional>

#include "snake3d/base/cue.hpp"

namespace snake3d::audio {

/// Every call returns at once: the device is opened and fed on a thread of its own. Without a
/// device there is silence, and later sounds look for one again.
class Speaker {
public:
    /// Starts muted.
    Speaker();
    /// Leaves behind a device that does not answer within a moment.
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const base::Cue& cue);

    /// 0 mutes, and then no device is opened.
    void set_volume(int percent);

    /// Call it every frame. With nothing the tune fades out, and later goes on from that place.
    void set_music(const std::optional<base::Music>& music);
    /// A share of the volume above. It starts at 100.
    void set_music_volume(int percent);

private:
    struct Channel;
    std::shared_ptr<Channel> channel_;
};

}  // namespace snake3d::audio
