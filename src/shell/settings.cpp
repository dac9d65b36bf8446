#include "snake3d/shell/settings.hpp"

#include <algorithm>
#include <array>

#include "snake3d/base/json.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/shell/preferences.hpp"

namespace snake3d::shell {
namespace {

using base::Field;
using base::Json;

constexpr std::array<std::string_view, 2> steering_names{"screen", "left-right"};

struct Setting {
    std::string_view name;
    void (*read)(const Field&, Settings&);
    Json (*write)(const Settings&);
};

template <auto Member>
Json plainly(const Settings& settings) {
    return settings.*Member;
}

template <bool Settings::*Member>
constexpr Setting flag(std::string_view name) {
    return {name, [](const Field& field, Settings& to) { to.*Member = field.flag(); },
            plainly<Member>};
}

template <int Settings::*Member, Range Within>
constexpr Setting number(std::string_view name) {
    return {
        name,
        [](const Field& field, Settings& to) { to.*Member = field.number(Within.min, Within.max); },
        plainly<Member>};
}

template <class Enum, Enum Settings::*Member, const auto& Names>
constexpr Setting named(std::string_view name) {
    return {name, [](const Field& field, Settings& to) { to.*Member = field.one_of<Enum>(Names); },
            [](const Settings& from) { return Json(Names[static_cast<int>(from.*Member)]); }};
}

void read_game(const Field& field, Settings& settings) {
    field.require(field.json().is_object(), tr("settings in braces"));
    Json options = field.json();
    if (options.erase("kind") > 0 && !field["kind"].is_null())
        settings.last_game = field["kind"].typed().text;
    settings.game_options = options.dump();
}

Json write_game(const Settings& settings) {
    Json game = Json::parse(settings.game_options);
    if (!settings.last_game.empty()) game["kind"] = settings.last_game;
    return game;
}

void read_window(const Field& field, Settings& settings) {
    if (!field.is_null()) settings.window = field.typed().size(window_range.min, window_range.max);
}

void read_quality(const Field& field, Settings& settings) {
    if (!field.is_null()) settings.quality = field.one_of<base::Quality>(base::quality_names);
}

constexpr std::array settings_table{
    Setting{"game", read_game, write_game},
    Setting{"window", read_window,
            [](const Settings& from) { return from.window ? to_json(*from.window) : Json(); }},
    Setting{"quality", read_quality,
            [](const Settings& from) {
                return from.quality ? Json(base::quality_names[static_cast<int>(*from.quality)])
                                    : Json();
            }},
    flag<&Settings::high_was_too_slow>("high_was_too_slow"),
    flag<&Settings::maximised>("maximised"),
    flag<&Settings::fullscreen>("fullscreen"),
    number<&Settings::volume, volume_range>("volume"),
    number<&Settings::music_volume, volume_range>("music_volume"),
    flag<&Settings::muted>("muted"),
    number<&Settings::mouse_sensitivity, sensitivity_range>("mouse_sensitivity"),
    named<Steering, &Settings::steering, steering_names>("steering"),
    named<base::Theme, &Settings::theme, base::theme_names>("theme"),
    number<&Settings::text_size, text_size_range>("text_size"),
    flag<&Settings::reduced_motion>("reduced_motion"),
    flag<&Settings::relaxed>("relaxed"),
    flag<&Settings::rumble>("rumble"),
    Setting{"wasd_steers",
            [](const Field& field, Settings& to) { to.keys.set_wasd_steers(field.flag()); },
            [](const Settings& from) { return Json(from.keys.has_preset()); }},
};

void read_keys(const Field& field, const base::Action& action, Bindings& bindings) {
    const std::string expected = tr(R"(a key such as "W" or "Page Up", or two as in ["Up", "W"])");
    const Json names = field.json().is_array() ? field.json() : Json::array({field.json()});
    field.require(names.size() == 1 || names.size() == 2, expected);
    Keys keys;
    for (const Json& each : names) {
        const auto key = each.is_string() ? base::key_named(each.get<std::string>()) : std::nullopt;
        field.require(key.has_value(), expected);
        keys.push_back(key.value_or(action.default_key));
    }
    bindings.set(action, keys);
}

/// Calls `read` with each value in `object`, and the entry of `known` that has its name.
template <class Known, class Read>
void read_each(const Json& object, const std::string& prefix, const Known& known,
               std::vector<std::string>& complaints, Read read) {
    for (const auto& item : object.items()) {
        const auto found =
            std::ranges::find(known, item.key(), [](const auto& entry) { return entry.name; });
        try {
            if (found != known.end()) {
                read(Field(item.value(), item.key()), *found);
            } else {
                complaints.push_back(
                    complaint(prefix + item.key(), tr("there is no such setting")));
            }
        } catch (const base::BadValue& error) {
            complaints.push_back(complaint(prefix + item.key(),
                                           tr("it must be {kind}", {{"kind", error.expected}})));
        }
    }
}

}  // namespace

std::vector<std::string> read_settings(const Json& json, std::span<const base::Action> actions,
                                       Settings& settings) {
    std::vector<std::string> complaints;
    Json others = json;
    others.erase("keys");
    read_each(others, "", settings_table, complaints,
              [&](const Field& field, const Setting& row) { row.read(field, settings); });

    const Json keys = json.value("keys", Json::object());
    if (!keys.is_object()) {
        complaints.push_back(
            complaint("keys", tr("it must be {kind}", {{"kind", tr("settings in braces")}})));
        return complaints;
    }
    read_each(keys, "keys.", actions, complaints,
              [&](const Field& field, const base::Action& action) {
                  read_keys(field, action, settings.keys);
              });
    return complaints;
}

Json to_json(const Settings& settings, std::span<const base::Action> actions) {
    Json json;
    for (const Setting& row : settings_table) json[row.name] = row.write(settings);
    for (const base::Action& action : actions) {
        const Keys keys = settings.keys.own_keys_of(action);
        json["keys"][action.name] =
            keys.size() == 1 ? Json(name(keys[0])) : Json::array({name(keys[0]), name(keys[1])});
    }
    return json;
}

std::string complaint(std::string_view name, std::string_view cause) {
    return tr(R"(In settings.json, "{name}" is ignored: {cause}.)",
              {{"name", base::printable(name.substr(0, 40))}, {"cause", cause}});
}

std::vector<std::string> Preferences::load(const Launch& launch,
                                           std::span<const base::Action> actions) {
    actions_ = actions;
    std::vector<std::string> complaints = read_settings(store_.settings(), actions_, saved_);
    in_force_ = saved_;
    if (launch.window) {
        in_force_.window = launch.window;
        in_force_.maximised = in_force_.fullscreen = false;
    }
    if (launch.quality) in_force_.quality = launch.quality;
    in_force_.fullscreen |= launch.fullscreen;
    in_force_.muted |= launch.muted;
    return complaints;
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const base::Json before = to_json(saved_, actions_);
    edit(in_force_);
    edit(saved_);
    store_.save_settings(before, to_json(saved_, actions_));
}

}  // namespace snake3d::shell
