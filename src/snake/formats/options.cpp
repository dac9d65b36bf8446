#include "snake3d/snake/formats/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "snake3d/assets/assets.hpp"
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
            {"world", "World", "Up walls, under arches and through rings, with no falling off."},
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
    if (takes_level(setup.mode)) return {};
    const Preset& board = preset(setup.mode);
    std::set<std::pair<int, int>> sizes{{setup.size.width, setup.size.height}};
    for (const int side : {3, 4, 5, 7, 9, 11, 13, 15, 18, 22, 26, 32, 48, 64, 96, 128}) {
        if (side >= board.min_side && side <= board.max_side) sizes.emplace(side, side);
    }
    Offers offers;
    for (const auto& [width, height] : sizes) {
        offers.push_back({write_size({.mode = setup.mode, .size = {width, height}}),
                          board.shape == Shape::cube ? fmt::format("{0} x {0} x {0}", width)
                                                     : fmt::format("{} x {}", width, height)});
    }
    return offers;
}

void read_speed(const Field& field, Setup& setup) {
    setup.speed = field.is_null() ? std::nullopt : std::optional(field.number(1, max_speed));
}

Offers offer_speeds(const Setup& setup) {
    const std::string note = "The board's own pace, or a steady number of cells a second.";
    Offers offers{{Json(), preset(setup.mode).rules.speed ? "Steady" : "Quickening", note}};
    for (const int speed : std::set{1, 2, 3, 4, 5, 7, 10, 14, 20, setup.speed.value_or(1)}) {
        offers.push_back({speed, fmt::format("{} a second", speed), note});
    }
    return offers;
}

Offers offer_counts(int least, int most, const std::string& note) {
    Offers offers;
    for (int n = least; n <= most; ++n) {
        offers.push_back({n, n == 0 ? "None" : std::to_string(n), note});
    }
    return offers;
}

void read_twists(const Field& field, Setup& setup) {
    std::string names;
    for (const Field& name : field.json().is_array() ? field.items() : std::vector{field}) {
        names += (name.json().is_string() ? name.text() : "?") + ',';
    }
    const auto twists = twists_named(names);
    field.require(twists.has_value(), fmt::format("some of {}", fmt::join(twist_names, ", ")));
    setup.twists = twists.value();
}

Offers offer_twists(const Setup& setup) {
    Offers offers{{Json::array(), "None", "The plain rules."}};
    for (std::size_t i = 0; i < twist_names.size(); ++i) {
        offers.push_back({Json::array({twist_names[i]}), std::string(twist_words[i].title),
                          std::string(twist_words[i].explanation)});
    }
    if (const auto names = names_of(setup.twists); names.size() > 1) {
        offers.push_back({names, fmt::format("A mix of {}", names.size()),
                          fmt::to_string(fmt::join(names, ", "))});
    }
    return offers;
}

void read_goal(const Field& field, Setup& setup) {
    const bool is_none =
        field.is_null() || (field.json().is_string() && base::lower_case(field.text()) == "none");
    setup.goal = is_none ? std::nullopt : std::optional(field.number(1, max_goal));
}

Offers offer_goals(const Setup& setup) {
    Offers offers{{Json(), "None", "Play for the highest score."}};
    for (const int goal : std::set{25, 50, 100, setup.goal.value_or(25)}) {
        offers.push_back({goal, fmt::format("Race to {}", goal), "The best time wins."});
    }
    return offers;
}

void read_land(const Field& field, Setup& setup) {
    const std::vector<std::string_view> names = land_names();
    setup.land = field.is_null() ? "" : names[field.one_of<std::size_t>(names)];
}

constexpr std::array table{
    Option{"mode", "Board", "classic|retro|wrap|cube", "The board", read_mode,
           [](const Setup& setup) { return Json(name(setup.mode)); }, offer_modes},
    Option{"level", "Level", "NAME|FILE",
           "A built-in maze or world, journey-N, a level file or a .vox model", read_source,
           write_source, [](const Setup&) { return Offers{}; }},
    Option{"size", "Size", "N|WxH", "4 to 128 cells a side; for the cube, 3 to 32 along an edge",
           read_size, write_size, offer_sizes},
    Option{"speed", "Pace", "N", "A steady number of cells a second", read_speed,
           [](const Setup& setup) { return base::or_null(setup.speed); }, offer_speeds},
    Option{"players", "Players", "N", "People playing",
           [](const Field& field, Setup& setup) { setup.players = field.number(1, max_snakes); },
           [](const Setup& setup) { return Json(setup.players); },
           [](const Setup& setup) {
               if (preset(setup.mode).max_players() == 1) return Offers{};
               return offer_counts(1, max_snakes,
                                   "Two can share the keyboard; the others use gamepads.");
           }},
    Option{"rivals", "Rivals", "N", "Computer snakes; four snakes in all at most",
           [](const Field& field, Setup& setup) { setup.rivals = field.number(0, max_snakes - 1); },
           [](const Setup& setup) { return Json(setup.rivals); },
           [](const Setup& setup) {
               return offer_counts(0, max_snakes - setup.players,
                                   "Computer snakes. The last one alive wins.");
           }},
    Option{
        "strength", "Their strength", "easy|hard", "How well the rivals play",
        [](const Field& field, Setup& setup) {
            setup.strength = field.one_of<Strength>(strength_names);
        },
        [](const Setup& setup) { return Json(strength_names[static_cast<int>(setup.strength)]); },
        [](const Setup& setup) {
            return setup.rivals == 0 ? Offers{} : Offers{{"easy", "Easy"}, {"hard", "Hard"}};
        }},
    Option{"twists", "Twists", "NAME",
           "feast, walls, portals, twin, runaway, keys, poison or peaceful; may be repeated",
           read_twists, [](const Setup& setup) { return Json(names_of(setup.twists)); },
           offer_twists, "twist"},
    Option{"goal", "Goal", "N", "The round is won on the Nth food; 'none' drops a saved goal",
           read_goal, [](const Setup& setup) { return base::or_null(setup.goal); }, offer_goals},
    Option{"land", "Land", "NAME", "The scenery and music", read_land,
           [](const Setup& setup) { return setup.land.empty() ? Json() : Json(setup.land); },
           [](const Setup&) { return Offers{}; }},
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

Setup on_level(const Setup& setup, Level level, const Json& choices) {
    Json kept = choices.is_object() ? choices : Json::object();
    for (const char* of_board : {"mode", "level", "size"}) kept.erase(of_board);
    Setup chosen = with_options(on_level(setup, std::move(level)), kept);
    if (kept.contains("seed")) chosen.seed = Field(kept, "")["seed"].natural();
    if (!kept.contains("rivals"))
        chosen.rivals = std::min(chosen.rivals, max_snakes - chosen.players);
    return chosen;
}

std::vector<std::string_view> land_names() {
    constexpr std::string_view folder = "resources/lands/";
    std::vector<std::string_view> names;
    for (const assets::Asset& asset : assets::all()) {
        if (!asset.name.starts_with(folder)) continue;
        const std::string_view file = asset.name.substr(folder.size());
        names.push_back(file.substr(0, file.find('.')));
    }
    return names;
}

std::optional<Twists> twists_named(std::string_view names) {
    Twists twists;
    for (std::size_t at = 0; (at = names.find_first_not_of(", ", at)) != std::string_view::npos;) {
        const std::string name =
            base::lower_case(names.substr(at, names.find_first_of(", ", at) - at));
        at += name.size();
        const auto index = std::ranges::find(twist_names, name) - twist_names.begin();
        if (index < std::ssize(twist_names)) {
            twists = twists.with(static_cast<Twist>(index));
        } else if (name != "none") {
            return std::nullopt;
        }
    }
    return twists;
}

std::vector<std::string_view> names_of(Twists twists) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < twist_names.size(); ++i) {
        if (twists.has(static_cast<Twist>(i))) names.push_back(twist_names[i]);
    }
    return names;
}

Json table_key_of(const Setup& setup) {
    Json key = options_of(setup);
    const Json defaults = options_of({});
    for (const auto& usual : defaults.items()) {
        if (key[usual.key()] == usual.value()) key.erase(usual.key());
    }
    if (setup.speed == preset(setup.mode).rules.speed) key.erase("speed");
    if (setup.rivals == 0) key.erase("strength");
    key.erase("land");
    key.erase("level");
    if (setup.level) key["level"] = level_id(*setup.level);
    key["mode"] = name(setup.mode);
    key["size"] = to_json(setup.size);
    return key;
}

std::string summary_of(const Setup& setup) {
    std::string text(setup.level ? setup.level->title : name(setup.mode));
    if (setup.mode != Mode::world)
        text += fmt::format(", {}x{}", setup.size.width, setup.size.height);
    for (const std::string_view twist : names_of(setup.twists)) text += fmt::format(", {}", twist);
    const bool has_burrow = setup.level && setup.level->burrow;
    if (setup.goal) text += fmt::format(", {} {}", has_burrow ? "eat" : "race to", *setup.goal);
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
