// Lengths of time, and days of the calendar, which are written as YYYY-MM-DD.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace snake3d::base {

/// Whole nanoseconds, so that time adds up the same however it is cut into frames.
using Duration = std::chrono::nanoseconds;

/// Every game advances in ticks of this length.
inline constexpr int tick_ms = 10;
inline constexpr int ticks_per_second = 1000 / tick_ms;
inline constexpr Duration tick_length = std::chrono::milliseconds(tick_ms);

constexpr double seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

/// Such as "1:07.3".
std::string clock_text(int milliseconds);

/// Of two waits, where nothing means for ever.
constexpr std::optional<Duration> sooner(std::optional<Duration> a, std::optional<Duration> b) {
    return !a || (b && *b < *a) ? b : a;
}

using Date = std::chrono::year_month_day;

/// Nothing, unless the text is such a date and the date exists.
std::optional<Date> parse_date(std::string_view text);

std::string to_text(Date date);

}  // namespace snake3d::base
