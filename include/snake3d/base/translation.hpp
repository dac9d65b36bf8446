// Every text on screen passes through here, as a whole sentence with named places.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

namespace snake3d {

/// English in a table, to be given to `tr` when it is shown.
struct Message {
    constexpr Message() = default;
    /// Only a literal will do, so that a player's text is never taken for a format.
    template <std::size_t Size>
    constexpr explicit Message(const char (&literal)[Size]) : english(literal) {}

    std::string_view english;
};

/// Marks it for xgettext, which knows this name.
template <std::size_t Size>
constexpr Message N_(const char (&english)[Size]) {
    return Message(english);
}

/// What stands for `{name}` in a sentence.
struct Placeholder {
    Placeholder(const char* its_name, std::string_view text) : name(its_name), value(text) {}
    Placeholder(const char* its_name, std::int64_t number);

    const char* name;
    std::string value;
};
using Placeholders = std::initializer_list<Placeholder>;

std::string tr(Message message, Placeholders values = {});

template <std::size_t Size>
std::string tr(const char (&english)[Size], Placeholders values = {}) {
    return tr(Message(english), values);
}

/// The form of a sentence that suits `count`, which also stands for `{count}`.
std::string tr_n(const char* one, const char* many, std::int64_t count, Placeholders values = {});

/// For English from a data file, such as a level's title. It has no placeholders.
std::string tr_data(std::string_view english);

/// From English, with the count if it has plural forms, to the player's language.
using Catalogue = std::function<std::string(std::string_view english, std::int64_t count)>;
/// There is one for the whole program, as with gettext. Without one, all is in English.
void set_catalogue(Catalogue catalogue);

}  // namespace snake3d
