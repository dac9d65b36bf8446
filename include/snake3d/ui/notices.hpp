// Sentences for the player, each shown for long enough to be read.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/time.hpp"

namespace snake3d::ui {

class Notices {
public:
    void add(const std::string& text);

    /// True if what is shown has changed.
    bool advance(base::Duration elapsed);

    /// How long until the next one goes.
    std::optional<base::Duration> idle_timeout() const;

    std::vector<std::string> shown() const;

private:
    struct Notice {
        std::string text;
        std::optional<base::Duration> left;  // Counted from when it is first shown.
    };

    std::size_t shown_count() const { return std::min<std::size_t>(waiting_.size(), 3); }

    std::vector<Notice> waiting_;
};

}  // namespace snake3d::ui
