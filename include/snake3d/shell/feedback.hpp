// All that a screen gives the player besides its picture: sounds, shakes, notices, copied text.
#pragma once

#include <functional>
#include <iosfwd>

#include "snake3d/base/cue.hpp"
#include "snake3d/base/event.hpp"
#include "snake3d/ui/notices.hpp"

namespace snake3d::shell {

struct Feedback {
    /// It also shakes the gamepad in `seat`, if the sound is one to feel.
    void play(const base::Cue& cue, std::optional<int> seat = {});
    /// Shows it, and writes it to the log.
    void report(const std::string& problem);
    /// Shows what `action` throws, and then returns false.
    bool attempt(const std::function<void()>& action);

    std::ostream& log;
    ui::Notices notices;
    // The shell takes these after each frame.
    base::Cues cues;
    std::vector<base::Rumble> rumbles;  ///< By seat.
    std::string clipboard;
};

}  // namespace snake3d::shell
