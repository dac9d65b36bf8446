#include "snake3d/shell/feedback.hpp"

#include <algorithm>
#include <ostream>

#include "snake3d/base/text.hpp"

namespace snake3d::shell {

void Feedback::play(const base::Cue& cue, std::optional<int> seat) {
    using namespace std::chrono_literals;
    // A sound that comes many times in one frame is played once.
    if (std::ranges::count(cues, cue.sound, &base::Cue::sound) == 0) cues.push_back(cue);
    if (!seat) return;
    switch (cue.sound) {
        case base::Sound::eat:
        case base::Sound::bonus:
        case base::Sound::brick: rumbles.push_back({*seat, 0.25F, 50ms}); break;
        case base::Sound::blast: rumbles.push_back({*seat, 0.5F, 120ms}); break;
        case base::Sound::crash: rumbles.push_back({*seat, 0.9F, 250ms}); break;
        default: break;
    }
}

void Feedback::report(const std::string& problem) {
    log << "snake3d: " << base::printable(problem) << '\n';
    notices.add(problem);
}

bool Feedback::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        notices.add(error.what());
        return false;
    }
}

}  // namespace snake3d::shell
