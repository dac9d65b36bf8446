// Days of the calendar, written as YYYY-MM-DD.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace snake3d::base {

using Date = std::chrono::year_month_day;

/// Nothing, unless the text is such a date and the date exists.
std::optional<Date> parse_date(std::string_view text);

std::string to_text(Date date);

}  // namespace snake3d::base
