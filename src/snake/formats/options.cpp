#include "snake3d/snake/formats/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"

namespace snake3d::snake {
namespace {

using base::Field;
using base::Json;
using Offers = std::vector<Offer>;

constexpr std::array<std::string_view, 2> strength_names{"easy", "hard"};

void read_mode(const Field& field, Setup& setup) {
    const Mode mode = field.one_of<Mode>(mode_names);
    if (mode == setup.mode) return;
    setup.mode = mode;
    setup.size = setup_for(mode).size;
    setup.level.reset();
}

Offers offer_modes(const Setup& /*setup*/) {
    return {{"classic", "Classic", "A walled lawn."},
            {"cube", "Cube", "Crawl over all six faces of a floating cube."},
            {"maze", "Maze", "Walls, open edges and portals, with medals to earn."},
            {"wrap", "Wrap", "No walls: leave by one edge and come in at the other."},
            {"retro", "Retro", "Flat, quick and steady, cell by cell."}};
}

/// JSON holds only UTF-8, so any other file name is a list of its bytes.
Json write_source(const Setup& setup) {
    const std::string& source = setup.source;
    if (base::encode(base::decode(source)) == source) return source;
    return std::vector<std::uint8_t>(source.begin(), source.end());
}

void read_source(const Field& field, Setup& setup) {
    std::string source;
    if (field.json().is_array()) {
        for (const Field& byte : field.items()) source += static_cast<char>(byte.number(1, 255));
    } else {
        source = field.text();
    }
    if (std::exchange(setup.source, source) != source) setup.level.reset();
}

void read_size(const Field& field, Setup& setup) {
    const base::Size size = field.is_null() ? setup_for(setup.mode).size : field.size(1, 9999);
    if (!setup.level) setup.size = size;
}

Json write_size(const Setup& setup) {
    return setup.level || setup.size == setup_for(setup.mode).size ? Json() : to_json(setup.size);
}

Offers offer_sizes(const Setup& setup) {
    if (setup.mode == Mode::maze) return {};
    const Preset& board = preset(setup.mode);
    std::set<std::pair<int, int>> sizes{{setup.size.width, setup.size.height}};
    for (const int side : {3, 4, 5, 7, 9, 11, 13, 15, 18, 22, 26, 32, 48, 64, 96, 128}) {
        if (side >= board.min_side && side <= board.max_side) sizes.emplace(side, side);
    }
    Offers offers;
    for (const auto& [width, height] : sizes) {
        offers.push_back({write_size({.mode = setup.mode, .size = {width, height}}),
                          board.shape == Shape::cube ? fmt::format("{} an edge", width)
                                                     : fmt::format("{} x {}", width, height)});
    }
    return offers;
}

void read_speed(const Field& field, Setup& setup) {
    setup.speed = field.is_null() ? std::nullopt : std::optional(field.number(1, max_speed));
}

Offers offer_speeds(const Setup& setup) {
    const std::string note = "The board's own pace, or a steady number of cells a second.";
    Offers offers{{Json(), preset(setup.mode).rules.speed ? "Usual" : "Quickening", note}};
    for (const int speed : std::set{1, 2, 3, 4, 5, 7, 10, 14, 20, setup.speed.value_or(1)}) {
        offers.push_back({speed, fmt::format("{} a second", speed), note});
    }
    return offers;
}

Offers offer_counts(const Setup& setup, int least, int most, const std::string& note) {
    Offers offers;
    for (int n = least; n <= most && setup.mode != Mode::cube; ++n) {
        offers.push_back({n, n == 0 ? "None" : std::to_string(n), note});
    }
    return offers;
}

constexpr std::array table{
    Option{"mode", "Board", "classic|retro|wrap|cube", "The board", read_mode,
           [](const Setup& setup) { return Json(name(setup.mode)); }, offer_modes},
    Option{"level", "Maze", "NAME|FILE", "A built-in maze (by name, or 1 to 12), or a level file",
           read_source, write_source, [](const Setup&) { return Offers{}; }},
    Option{"size", "Size", "N|WxH", "4 to 128 cells a side; for the cube, 3 to 32 along an edge",
           read_size, write_size, offer_sizes},
    Option{"speed", "Pace", "N", "A steady number of cells a second", read_speed,
           [](const Setup& setup) { return base::or_null(setup.speed); }, offer_speeds},
    Option{"players", "Players", "N", "People playing",
           [](const Field& field, Setup& setup) { setup.players = field.number(1, max_snakes); },
           [](const Setup& setup) { return Json(setup.players); },
           [](const Setup& setup) {
               return offer_counts(setup, 1, max_snakes,
                                   "Two can share the keyboard; the others use gamepads.");
           }},
    Option{"rivals", "Rivals", "N", "Computer snakes; four snakes in all at most",
           [](const Field& field, Setup& setup) { setup.rivals = field.number(0, max_snakes - 1); },
           [](const Setup& setup) { return Json(setup.rivals); },
           [](const Setup& setup) {
               return offer_counts(setup, 0, max_snakes - setup.players,
                                   "Computer snakes. The last one alive wins.");
           }},
    Option{
        "strength", "Their strength", "easy|hard", "How well the rivals play",
        [](const Field& field, Setup& setup) {
            setup.strength = field.one_of<Strength>(strength_names);
        },
        [](const Setup& setup) { return Json(strength_names[static_cast<int>(setup.strength)]); },
        [](const Setup& setup) {
            return offer_counts(setup, 1, setup.rivals, "").empty()
                       ? Offers{}
                       : Offers{{"easy", "Easy"}, {"hard", "Hard"}};
        }},
};

}  // namespace

std::span<const Option> options() {
    return table;
}

Json options_of(const Setup& setup) {
    Json values;
    for (const Option& option : table) values[option.name] = option.write(setup);
    return values;
}

Setup with_options(Setup setup, const Json& choices) {
    const Field fields(choices, "");
    for (const Option& option : table) {
        if (fields.has(option.name)) option.read(fields[option.name], setup);
    }
    return setup;
}

Json table_key_of(const Setup& setup) {
    Json key = options_of(setup);
    const Json defaults = options_of({});
    for (const auto& usual : defaults.items()) {
        if (key[usual.key()] == usual.value()) key.erase(usual.key());
    }
    if (setup.speed == preset(setup.mode).rules.speed) key.erase("speed");
    if (setup.rivals == 0) key.erase("strength");
    key.erase("level");
    if (setup.level) key["level"] = level_id(*setup.level);
    key["mode"] = name(setup.mode);
    key["size"] = to_json(setup.size);
    return key;
}

std::string summary_of(const Setup& setup) {
    std::string text = fmt::format("{}, {}x{}", setup.level ? setup.level->title : name(setup.mode),
                                   setup.size.width, setup.size.height);
    if (setup.speed && setup.speed != preset(setup.mode).rules.speed) {
        text += fmt::format(", speed {}", *setup.speed);
    }
    if (setup.players > 1) text += fmt::format(", {} players", setup.players);
    if (setup.rivals > 0) {
        text += fmt::format(", {} {} rival{}", setup.rivals,
                            strength_names[static_cast<int>(setup.strength)],
                            setup.rivals > 1 ? "s" : "");
    }
    return text;
}

std::string board_name(const Setup& setup) {
    if (setup.level) return setup.level->title;
    const Offers modes = offer_modes(setup);
    return std::ranges::find(modes, Json(name(setup.mode)), &Offer::value)->name;
}

}  // namespace snake3d::snake
