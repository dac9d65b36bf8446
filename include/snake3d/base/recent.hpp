// A game's latest events. A view draws each effect from the time since one of them.
#pragma once

#include <cstddef>
#include <vector>

namespace snake3d::base {

inline constexpr std::size_t max_recent_events = 48;

/// Appends `event`, forgetting the oldest once the list is full.
template <class Event>
void remember(std::vector<Event>& events, const Event& event) {
    if (events.size() == max_recent_events) events.erase(events.begin());
    events.push_back(event);
}

}  // namespace snake3d::base
