#include "snake3d/ui/notices.hpp"

#include <algorithm>

#include "snake3d/base/text.hpp"

namespace snake3d::ui {

void Notices::add(const std::string& text) {
    const std::string safe = base::printable(text);
    std::erase_if(waiting_, [&](const Notice& notice) { return notice.text == safe; });
    waiting_.push_back({safe});
}

bool Notices::advance(base::Duration elapsed) {
    using namespace std::chrono_literals;
    const auto expires = [&](Notice& notice) { return notice.left && *notice.left <= 0s; };
    for (Notice& notice : waiting_) {
        if (notice.left) *notice.left -= elapsed;
    }
    bool changed = std::erase_if(waiting_, expires) > 0;
    for (std::size_t i = 0; i < shown_count(); ++i) {
        Notice& notice = waiting_[i];
        if (notice.left) continue;
        notice.left = 1200ms + 50ms * std::min<int>(notice.text.size(), 200);
        changed = true;
    }
    return changed;
}

std::optional<base::Duration> Notices::idle_timeout() const {
    std::optional<base::Duration> soonest;
    for (std::size_t i = 0; i < shown_count(); ++i) {
        soonest = base::sooner(soonest, waiting_[i].left.value_or(base::Duration::zero()));
    }
    return soonest;
}

std::vector<std::string> Notices::shown() const {
    std::vector<std::string> texts(shown_count());
    for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = waiting_[i].text;
    return texts;
}

}  // namespace snake3d::ui
