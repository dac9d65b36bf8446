#include "snake3d/base/value.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "snake3d/base/text.hpp"
#include "snake3d/base/translation.hpp"

namespace snake3d::base {
namespace {

template <class Number>
std::optional<Number> number_within(std::string_view text, Number least, Number most) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_number = error == std::errc() && end == text.data() + text.size();
    return is_number && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

}  // namespace

BadValue::BadValue(std::string_view key, std::string what_it_must_be)
    : std::runtime_error(
          tr(what_it_must_be.empty() ? N_("\"{key}\" is missing") : N_("\"{key}\" must be {kind}"),
             {{"key", key}, {"kind", what_it_must_be}})),
      expected(std::move(what_it_must_be)) {}

void Value::require(bool condition, std::string_view what_it_must_be) const {
    if (!condition) throw BadValue(name, std::string(what_it_must_be));
}

bool Value::is_none() const {
    return lower_case(text) == "none";
}

std::uint64_t Value::natural() const {
    if (const auto number = number_within<std::uint64_t>(text, 0, UINT64_MAX)) return *number;
    throw BadValue(name, tr("a whole number, not negative or huge"));
}

int Value::number(int least, int most) const {
    if (const auto number = number_within(text, least, most)) return *number;
    throw BadValue(name, tr("a whole number from {min} to {max}", {{"min", least}, {"max", most}}));
}

Size Value::size(int least, int most) const {
    const std::size_t cross = text.find_first_of("xX");
    const auto width = number_within(text.substr(0, cross), least, most);
    const auto height = number_within(text.substr(cross + 1), least, most);
    if (width && height) return {*width, *height};
    throw BadValue(name,
                   tr("a width and a height from {min} to {max}", {{"min", least}, {"max", most}}));
}

int Value::index_in(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, lower_case(text));
    if (found != names.end()) return static_cast<int>(found - names.begin());
    throw BadValue(name, tr("one of {names}", {{"names", joined({names.begin(), names.end()})}}));
}

}  // namespace snake3d::base
