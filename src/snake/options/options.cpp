#include "snake3d/snake/options/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "snake3d/base/look.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::snake {
namespace {

using base::Value;
using Offers = std::vector<Offer>;

constexpr std::array<std::string_view, 2> strength_names{"easy", "hard"};

std::string text_of(std::optional<int> number) {
    return number ? std::to_string(*number) : "none";
}

std::string text_of(base::Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

template <auto Member, int Least, int Most>
void read_number(const Value& value, Setup& setup) {
    setup.*Member = value.number(Least, Most);
}

template <auto Member, int Most>
void read_optional(const Value& value, Setup& setup) {
    setup.*Member = value.is_none() ? std::nullopt : std::optional(value.number(1, Most));
}

template <auto Member>
std::string write_number(const Setup& setup) {
    return text_of(setup.*Member);
}

void read_mode(const Value& value, Setup& setup) {
    const auto mode = static_cast<Mode>(value.index_in(mode_names));
    if (std::exchange(setup.mode, mode) == mode) return;
    setup.size = setup_for(mode).size;
    setup.level.reset();
}

Offers offer_modes(const Setup& /*setup*/) {
    return {{"classic", tr("Classic"), tr("A walled lawn.")},
            {"cube", tr("Cube"), tr("Crawl over all six faces of a floating cube.")},
            {"world", tr("World"),
             tr("Up walls, under arches and through rings, with no falling off.")},
            {"maze", tr("Maze"), tr("Walls, open edges and portals, with medals to earn.")},
            {"wrap", tr("Wrap"), tr("No walls: leave by one edge and come in at the other.")},
            {"retro", tr("Retro"), tr("Flat, quick and steady, cell by cell.")}};
}

void read_source(const Value& value, Setup& setup) {
    if (std::exchange(setup.source, value.text) != value.text) setup.level.reset();
}

void read_size(const Value& value, Setup& setup) {
    const base::Size size = value.is_none() ? setup_for(setup.mode).size : value.size(1, 9999);
    if (!setup.level) setup.size = size;
}

std::string write_size(const Setup& setup) {
    return setup.level || setup.size == setup_for(setup.mode).size ? "none" : text_of(setup.size);
}

Offers offer_sizes(const Setup& setup) {
    if (takes_level(setup.mode)) return {};
    const Preset& board = preset(setup.mode);
    std::set<std::pair<int, int>> sizes{{setup.size.width, setup.size.height}};
    for (const int side : {3, 4, 5, 7, 9, 11, 13, 15, 18, 22, 26, 32, 48, 64, 96, 128}) {
        if (side >= board.min_side && side <= board.max_side) sizes.emplace(side, side);
    }
    const Message form =
        board.shape == Shape::cube ? N_("{width} x {width} x {width}") : N_("{width} x {height}");
    Offers offers;
    for (const auto& [width, height] : sizes) {
        offers.push_back({write_size({.mode = setup.mode, .size = {width, height}}),
                          tr(form, {{"width", width}, {"height", height}})});
    }
    return offers;
}

Offers offer_speeds(const Setup& setup) {
    const std::string note = tr("The board's own pace, or a steady number of cells a second.");
    Offers offers{{"none", preset(setup.mode).rules.speed ? tr("Steady") : tr("Quickening"), note}};
    for (const int speed : std::set{1, 2, 3, 4, 5, 7, 10, 14, 20, setup.speed.value_or(1)}) {
        offers.push_back(
            {text_of(speed), tr_n("{count} a second", "{count} a second", speed), note});
    }
    return offers;
}

Offers offer_counts(int least, int most, const std::string& note) {
    Offers offers;
    for (int n = least; n <= most; ++n)
        offers.push_back({text_of(n), n == 0 ? tr("None") : text_of(n), note});
    return offers;
}

Offers offer_players(const Setup& setup) {
    if (preset(setup.mode).max_players() == 1) return {};
    return offer_counts(1, max_snakes, tr("Two can share the keyboard; the others use gamepads."));
}

Offers offer_rivals(const Setup& setup) {
    return offer_counts(0, max_snakes - setup.players,
                        tr("Computer snakes. The last one alive wins."));
}

void read_strength(const Value& value, Setup& setup) {
    setup.strength = static_cast<Strength>(value.index_in(strength_names));
}

Offers offer_strengths(const Setup& setup) {
    return setup.rivals == 0 ? Offers{} : Offers{{"easy", tr("Easy")}, {"hard", tr("Hard")}};
}

/// Names in any letter case, with commas or spaces between; "none" adds none.
void read_twists(const Value& value, Setup& setup) {
    const std::string names = base::lower_case(value.text);
    Twists twists;
    for (std::size_t at = 0; (at = names.find_first_not_of(", ", at)) != std::string::npos;) {
        const std::string name = names.substr(at, names.find_first_of(", ", at) - at);
        at += name.size();
        if (name == "none") continue;
        const auto index = std::ranges::find(twist_names, name) - twist_names.begin();
        value.require(index < std::ssize(twist_names),
                      tr("some of {names}",
                         {{"names", base::joined({twist_names.begin(), twist_names.end()})}}));
        twists = twists.with(static_cast<Twist>(index));
    }
    setup.twists = twists;
}

Offers offer_twists(const Setup& setup) {
    Offers offers{{"", tr("None"), tr("The plain rules.")}};
    for (std::size_t i = 0; i < twist_names.size(); ++i) {
        offers.push_back({std::string(twist_names[i]), tr(twist_words[i].title),
                          tr(twist_words[i].explanation)});
    }
    std::vector<std::string> mix;
    for (const int twist : setup.twists.list()) mix.push_back(tr(twist_words[twist].name));
    if (mix.size() > 1) {
        offers.push_back({base::joined(names_of(setup.twists)),
                          tr_n("A mix of {count}", "A mix of {count}", std::ssize(mix)),
                          base::joined(mix)});
    }
    return offers;
}

Offers offer_goals(const Setup& setup) {
    Offers offers{{"none", tr("None"), tr("Play for the highest score.")}};
    for (const int goal : std::set{25, 50, 100, setup.goal.value_or(25)}) {
        offers.push_back(
            {text_of(goal), tr("Race to {goal}", {{"goal", goal}}), tr("The best time wins.")});
    }
    return offers;
}

void read_land(const Value& value, Setup& setup) {
    setup.land = value.is_none() ? "" : base::land_names[value.index_in(base::land_names)];
}

Offers offer_lands(const Setup& /*setup*/) {
    Offers offers{{"none", tr("Automatic"), tr("The scenery and the music.")}};
    for (std::size_t i = 0; i < base::land_names.size(); ++i) {
        offers.push_back(
            {std::string(base::land_names[i]), tr(base::land_titles[i]), offers[0].note});
    }
    return offers;
}

using Kind = Option::Kind;
using Topic = Option::Topic;

constexpr std::array option_table{
    Option{"mode", N_("Board"), "classic|retro|wrap|cube", "The board", Kind::word, Topic::board,
           read_mode, [](const Setup& setup) { return std::string(name(setup.mode)); },
           offer_modes},
    Option{"level", N_("Level"), "NAME|FILE",
           "A built-in maze or world, journey-N, a level file or a .vox model", Kind::level,
           Topic::board, read_source, [](const Setup& setup) { return setup.source; },
           [](const Setup&) { return Offers{}; }},
    Option{"size", N_("Size"), "N|WxH",
           "4 to 128 cells a side; for the cube, 3 to 32 along an edge", Kind::size, Topic::board,
           read_size, write_size, offer_sizes},
    Option{"speed", N_("Pace"), "N", "A steady number of cells a second", Kind::number,
           Topic::round, read_optional<&Setup::speed, max_speed>, write_number<&Setup::speed>,
           offer_speeds},
    Option{"players", N_("Players"), "N", "People playing", Kind::number, Topic::players,
           read_number<&Setup::players, 1, max_snakes>, write_number<&Setup::players>,
           offer_players},
    Option{"rivals", N_("Rivals"), "N", "Computer snakes; four snakes in all at most", Kind::number,
           Topic::players, read_number<&Setup::rivals, 0, max_snakes - 1>,
           write_number<&Setup::rivals>, offer_rivals},
    Option{"strength", N_("Their strength"), "easy|hard", "How well the rivals play", Kind::word,
           Topic::players, read_strength,
           [](const Setup& setup) {
               return std::string(strength_names[static_cast<int>(setup.strength)]);
           },
           offer_strengths},
    Option{"twists", N_("Twists"), "NAME",
           "feast, walls, portals, twin, runaway, keys, poison or peaceful; may be repeated",
           Kind::twists, Topic::round, read_twists,
           [](const Setup& setup) { return base::joined(names_of(setup.twists)); }, offer_twists},
    Option{"goal", N_("Goal"), "N", "The round is won on the Nth food; 'none' drops a saved goal",
           Kind::number, Topic::round, read_optional<&Setup::goal, max_goal>,
           write_number<&Setup::goal>, offer_goals},
    Option{"land", N_("Land"), "NAME", "The scenery and music", Kind::word, Topic::round, read_land,
           [](const Setup& setup) { return setup.land.empty() ? "none" : setup.land; },
           offer_lands},
};

}  // namespace

std::span<const Option> options() {
    return option_table;
}

const Option* option_named(std::string_view name) {
    const auto found = std::ranges::find(option_table, name, &Option::name);
    return found == option_table.end() ? nullptr : &*found;
}

OptionValues options_of(const Setup& setup) {
    OptionValues values;
    for (const Option& option : option_table) values.emplace(option.name, option.write(setup));
    return values;
}

Setup with_options(Setup setup, const OptionValues& choices) {
    for (const Option& option : option_table) {
        const auto found = choices.find(option.name);
        if (found != choices.end()) option.read({found->second, option.name}, setup);
    }
    return setup;
}

Setup on_level(const Setup& setup, Level level, OptionValues choices) {
    std::erase_if(choices, [](const auto& choice) {
        return option_named(choice.first)->topic == Topic::board;
    });
    Setup chosen = with_options(on_level(setup, std::move(level)), choices);
    if (!choices.contains("rivals"))
        chosen.rivals = std::min(chosen.rivals, max_snakes - chosen.players);
    return chosen;
}

std::vector<std::string> names_of(Twists twists) {
    std::vector<std::string> names;
    for (const int twist : twists.list()) names.emplace_back(twist_names[twist]);
    return names;
}

OptionValues table_key_of(const Setup& setup) {
    OptionValues key = options_of(setup);
    for (const auto& [option, usual] : options_of({})) {
        if (key[option] == usual || option == "land" || option == "level") key.erase(option);
    }
    if (setup.speed == preset(setup.mode).rules.speed) key.erase("speed");
    if (setup.rivals == 0) key.erase("strength");
    if (setup.level) key["level"] = level_id(*setup.level);
    key["mode"] = name(setup.mode);
    key["size"] = text_of(setup.size);
    return key;
}

void summarise(OptionValues key, const std::string& title, std::vector<std::string>& parts) {
    [[maybe_unused]] constexpr std::array modes{N_("classic"), N_("retro"), N_("wrap"), N_("cube")};
    parts.push_back(tr_data(key.contains("level") ? title : key["mode"]));
    if (key["mode"] != "world") parts.push_back(key["size"]);
    Setup setup;
    try {
        setup = with_options({}, key);
    } catch (const base::BadValue&) {
        return;  // The key was edited by hand.
    }
    for (const int twist : setup.twists.list()) parts.push_back(tr(twist_words[twist].name));
    if (setup.goal)
        parts.push_back(tr(key.contains("level") ? N_("eat {goal}") : N_("race to {goal}"),
                           {{"goal", *setup.goal}}));
    if (setup.speed) parts.push_back(tr("speed {speed}", {{"speed", *setup.speed}}));
    if (setup.players > 1)
        parts.push_back(tr_n("{count} player", "{count} players", setup.players));
    if (setup.rivals == 0) return;
    parts.push_back(setup.strength == Strength::hard
                        ? tr_n("{count} hard rival", "{count} hard rivals", setup.rivals)
                        : tr_n("{count} easy rival", "{count} easy rivals", setup.rivals));
}

std::string summary_of(const Setup& setup) {
    std::vector<std::string> parts;
    summarise(table_key_of(setup), title_of(setup), parts);
    return base::joined(parts);
}

std::string board_name(OptionValues key, const std::string& title) {
    const Offers modes = offer_modes({});
    const auto mode = std::ranges::find(modes, key["mode"], &Offer::value);
    return key.contains("level") || mode == modes.end() ? tr_data(title) : mode->name;
}

std::string title_of(const Setup& setup) {
    return setup.level ? setup.level->title : "";
}

}  // namespace snake3d::snake
