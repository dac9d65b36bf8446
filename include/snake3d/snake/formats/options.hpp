// The one table of a round's options. The command line, the menu, settings.json, replays and the
// keys of score tables are all made from it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/base/json.hpp"
#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {

/// A value that the menu offers for an option.
struct Offer {
    base::Json value;
    std::string name;
    std::string note;
};

struct Option {
    std::string_view name;   ///< In files, and after "--".
    std::string_view label;  ///< In the menu.
    std::string_view shape;  ///< Of its value, on the command line.
    std::string_view help;
    /// Throws base::BadValue. A level's name is only noted: reading files is the caller's job.
    void (*read)(const base::Field&, Setup&);
    base::Json (*write)(const Setup&);
    /// With its present value among them. None, if the option means nothing to that setup.
    std::vector<Offer> (*offers)(const Setup&);
    /// If set, the command line has this flag instead, once for each item of a list.
    std::string_view repeated_flag{};
};

/// An option comes after those that it must agree with.
std::span<const Option> options();

/// Every option, under its name.
base::Json options_of(const Setup& setup);

/// `setup`, with each option that `choices` names set to the value there.
Setup with_options(Setup setup, const base::Json& choices);

/// `setup` on `level`: the level's headers beat the setup's own values, and `choices` beat both.
/// Choices of the board itself are passed over, and a "seed" among them counts.
Setup on_level(const Setup& setup, Level level, const base::Json& choices);

/// Those in resources/lands, in lower case.
std::vector<std::string_view> land_names();

/// From names in any letter case, with commas or spaces between; "none" adds none.
std::optional<Twists> twists_named(std::string_view names);
std::vector<std::string_view> names_of(Twists twists);

/// What rounds must have in common to compete in one score table. It is stored, so it must never
/// change for a setup: an option is left out while it has its default value.
base::Json table_key_of(const Setup& setup);

/// Such as "classic, 11x11, speed 8, 2 hard rivals".
std::string summary_of(const Setup& setup);

/// Such as "Cube", or a level's title.
std::string board_name(const Setup& setup);

}  // namespace snake3d::snake
