// The one table of a round's options. The command line, the menu, a level's headers,
// settings.json, replays and the keys of score tables are all made from it.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "snake3d/base/value.hpp"
#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {

/// By name, each as it would be typed on the command line.
using OptionValues = std::map<std::string, std::string, std::less<>>;

/// A value that the menu offers for an option.
struct Offer {
    std::string value;
    std::string name;
    std::string note;
};

struct Option {
    /// How a document holds its value, and how the menu offers it.
    enum class Kind : std::uint8_t { word, number, size, level, twists };
    enum class Topic : std::uint8_t { board, players, round };

    std::string_view name;   ///< In files, and after "--".
    Message label;           ///< In the menu.
    std::string_view shape;  ///< Of its value, on the command line.
    std::string_view help;
    Kind kind;
    Topic topic;
    /// Throws base::BadValue. A level's name is only noted: reading files is the caller's job.
    void (*read)(const base::Value&, Setup&);
    std::string (*write)(const Setup&);
    /// With its present value among them. None, if the option means nothing to that setup.
    std::vector<Offer> (*offers)(const Setup&);
};

/// An option comes after those that it must agree with.
std::span<const Option> options();
const Option* option_named(std::string_view name);

OptionValues options_of(const Setup& setup);
/// `setup`, with each option that `choices` names set to the value there.
Setup with_options(Setup setup, const OptionValues& choices);
/// `setup` on `level`: the level's headers beat the setup's own values, and `choices` beat both.
/// Choices of the board itself are passed over.
Setup on_level(const Setup& setup, Level level, OptionValues choices);

std::vector<std::string> names_of(Twists twists);

/// What rounds must have in common to compete in one score table. It is stored, so it must never
/// change for a setup: an option is left out while it has its default value.
OptionValues table_key_of(const Setup& setup);
/// Adds such parts as "classic", "11x11", "speed 8" and "2 hard rivals". `title` is the level's.
void summarise(OptionValues key, const std::string& title, std::vector<std::string>& parts);
std::string summary_of(const Setup& setup);
/// Such as "Cube", or a level's title.
std::string board_name(OptionValues key, const std::string& title);
std::string title_of(const Setup& setup);

}  // namespace snake3d::snake
