#include "snake3d/base/time.hpp"

#include <fmt/format.h>
#include <charconv>

namespace snake3d::base {

std::string clock_text(int milliseconds) {
    const int tenths = milliseconds / 100;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::optional<Date> parse_date(std::string_view text) {
    if (text.size() != 10) return std::nullopt;
    const auto number = [&](int from, int to) {
        unsigned value = 0;
        std::from_chars(text.data() + from, text.data() + to, value);
        return value;
    };
    const Date date{std::chrono::year(static_cast<int>(number(0, 4))),
                    std::chrono::month(number(5, 7)), std::chrono::day(number(8, 10))};
    return date.ok() && to_text(date) == text ? std::optional(date) : std::nullopt;
}

std::string to_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace snake3d::base
