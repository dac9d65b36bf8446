// How each kind of setting is spelt in JSON. A codec has `write`, `read`, which gives nothing for
// a bad value, and `expected`, which tells the player what a good one is.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "document.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/save/settings.hpp"

namespace snake3d::save::codec {

struct Flag {
    Json write(bool value) const { return value; }
    std::optional<bool> read(const Json& json) const {
        return json.is_boolean() ? std::optional(json.get<bool>()) : std::nullopt;
    }
    std::string expected() const { return "true or false"; }
};

struct Text {
    Json write(const std::string& value) const { return value; }
    std::optional<std::string> read(const Json& json) const {
        return json.is_string() ? std::optional(json.get<std::string>()) : std::nullopt;
    }
    std::string expected() const { return "text in quotes"; }
};

struct Number {
    Range range;

    Json write(int value) const { return value; }
    std::optional<int> read(const Json& json) const {
        return whole_number(json, range.min, range.max);
    }
    std::string expected() const {
        return fmt::format("a whole number from {} to {}", range.min, range.max);
    }
};

struct Size {
    Number side;

    Json write(base::Size value) const { return Json::array({value.width, value.height}); }
    std::optional<base::Size> read(const Json& json) const {
        if (!json.is_array() || json.size() != 2) return std::nullopt;
        const std::optional<int> width = side.read(json[0]);
        const std::optional<int> height = side.read(json[1]);
        return width && height ? std::optional(base::Size{*width, *height}) : std::nullopt;
    }
    std::string expected() const { return "[width, height], each " + side.expected(); }
};

template <class Enum>
struct Named {
    std::vector<std::string_view> names;  ///< In the order of the enumeration.

    Json write(Enum value) const { return names.at(static_cast<int>(value)); }
    std::optional<Enum> read(const Json& json) const {
        const auto found =
            std::ranges::find(names, base::lower_case(Text().read(json).value_or("")));
        if (found == names.end()) return std::nullopt;
        return static_cast<Enum>(found - names.begin());
    }
    std::string expected() const { return fmt::format("one of {}", fmt::join(names, ", ")); }
};

/// The codec of an enumeration that ends with `last`, and whose values `name_of` names.
template <class Enum, class NameOf>
Named<Enum> named_up_to(Enum last, NameOf name_of) {
    Named<Enum> codec;
    for (int i = 0; i <= static_cast<int>(last); ++i) {
        codec.names.push_back(name_of(static_cast<Enum>(i)));
    }
    return codec;
}

inline Named<base::GameKind> game_kind() {
    return named_up_to(base::GameKind::tank, [](base::GameKind kind) { return name(kind); });
}

struct Key {
    Json write(base::Key value) const { return base::name(value); }
    std::optional<base::Key> read(const Json& json) const {
        return base::key_named(Text().read(json).value_or(""));
    }
    std::string expected() const { return R"(a key such as "W" or "Page Up")"; }
};

/// An optional value, where null leaves the choice to the game.
template <class Codec>
struct OrNull {
    Codec codec;
    using Value = decltype(codec.read(Json()));

    Json write(const Value& value) const { return value ? codec.write(*value) : Json(); }
    std::optional<Value> read(const Json& json) const {
        const Value value = codec.read(json);
        if (!value && !json.is_null()) return std::nullopt;
        return std::make_optional(value);
    }
    std::string expected() const { return codec.expected() + ", or null"; }
};

}  // namespace snake3d::save::codec
