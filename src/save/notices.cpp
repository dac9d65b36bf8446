#include "notices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "snake3d/base/text.hpp"

namespace snake3d::save {

void Notices::add(std::string_view sentence) {
    std::string text = base::printable(sentence);
    {
        const std::lock_guard lock(mutex_);
        if (std::ranges::find(waiting_, text) != waiting_.end()) return;
        waiting_.push_back(std::move(text));
    }
    if (wake_) wake_();
}

std::vector<std::string> Notices::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(waiting_, {});
}

bool Notices::attempt(std::string_view failure, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        add(fmt::format("{}: {}.", failure, error.what()));
        return false;
    }
}

}  // namespace snake3d::save
