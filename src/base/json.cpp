#include "snake3d/base/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "snake3d/base/text.hpp"

namespace snake3d::base {
namespace {

constexpr int max_depth = 16;  // Copying or writing JSON recurses.

void require_within(int count, int limit, std::string_view unit) {
    if (count > limit) throw BadJson(fmt::format("is past the limit of {} {}", limit, unit));
}

Json with_lower_keys(Json value) {
    if (!value.is_structured()) return value;
    for (Json& part : value) part = with_lower_keys(std::move(part));
    if (!value.is_object()) return value;
    Json lowered = Json::object();
    for (const auto& item : value.items())
        lowered[lower_case(item.key())] = std::move(item.value());
    return lowered;
}

bool is_whole(const Json& value, int least, int most) {
    if (!value.is_number()) return false;
    const auto number = value.get<double>();
    return number >= least && number <= most && number == std::floor(number);
}

}  // namespace

BadValue::BadValue(std::string_view key, std::string what_it_must_be)
    : std::runtime_error(what_it_must_be.empty()
                             ? fmt::format(R"("{}" is missing)", key)
                             : fmt::format(R"("{}" must be {})", key, what_it_must_be)),
      expected(std::move(what_it_must_be)) {}

Json parse_json(std::string_view text, JsonLimits limits) {
    int tokens = 0;
    bool at_version = false;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
        require_within(depth, max_depth, "levels of nesting");
        require_within(++tokens, limits.max_tokens, "keys and values");
        if (at_version && value.is_number() && value.get<double>() > limits.version) {
            throw NewerVersion(
                fmt::format("is from a newer version of the game: its format is {}, and this one "
                            "reads up to {}",
                            value.dump(), limits.version));
        }
        at_version = depth == 1 && event == Json::parse_event_t::key &&
                     lower_case(value.get<std::string>()) == "version";
        return true;
    };
    try {
        return with_lower_keys(Json::parse(text, watch, true, /*ignore_comments=*/true));
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) throw BadJson("is cut short");
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        throw BadJson(fmt::format("is not JSON at line {}", line));
    } catch (const Json::out_of_range&) {
        throw BadJson("holds a number that is too large");
    }
}

std::string to_text(const OrderedJson& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

void Field::require(bool condition, std::string_view what_it_must_be) const {
    if (!condition) throw BadValue(key_, std::string(what_it_must_be));
}

Field Field::operator[](std::string_view key) const {
    const auto found = value_->find(key);
    if (found == value_->end()) throw BadValue(key, "");
    return {*found, found.key()};
}

std::vector<Field> Field::items() const {
    require(value_->is_array(), "a list");
    std::vector<Field> fields;
    for (const Json& item : *value_) fields.emplace_back(item, key_);
    return fields;
}

bool Field::flag() const {
    require(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

std::uint64_t Field::natural() const {
    require(value_->is_number_unsigned(), "a whole number, not negative or huge");
    return value_->get<std::uint64_t>();
}

int Field::number(int least, int most) const {
    if (is_whole(*value_, least, most)) return value_->get<int>();
    throw BadValue(key_, fmt::format("a whole number from {} to {}", least, most));
}

Size Field::size(int least, int most) const {
    const Json sides = value_->is_array() ? *value_ : Json::array({*value_, *value_});
    require(sides.size() == 2 && is_whole(sides[0], least, most) && is_whole(sides[1], least, most),
            fmt::format("a width and a height from {} to {}", least, most));
    return {sides[0].get<int>(), sides[1].get<int>()};
}

const std::string& Field::text() const {
    require(value_->is_string(), "text");
    return value_->get_ref<const std::string&>();
}

int Field::index_in(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, value_->is_string() ? lower_case(text()) : "");
    require(found != names.end(), fmt::format("one of {}", fmt::join(names, ", ")));
    return static_cast<int>(found - names.begin());
}

}  // namespace snake3d::base
