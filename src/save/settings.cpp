#include "snake3d/save/settings.hpp"

#include "codecs.hpp"

namespace snake3d::save {
namespace {

using namespace codec;

constexpr std::size_t max_settings_bytes = 1 << 20;

/// The one list of what the file holds: calls `visit(group, name, value, codec)` for each setting.
/// A choice comes after those that it must agree with.
template <class Visit>
void for_each_setting(Settings& settings, Visit visit) {
    auto& game = settings.game;
    visit("game", "kind", game.kind, game_kind());
    visit("game", "level", game.level, Text{});
    visit("game", "mode", game.mode,
          named_up_to(snake::Mode::maze, [](snake::Mode mode) { return name(mode); }));
    visit("game", "size", game.size, OrNull<Size>{{{{1, snake::max_side}}}});
    visit("game", "speed", game.speed, OrNull<Number>{{{1, snake::max_speed}}});
    visit("game", "players", game.players, Number{{1, snake::max_snakes}});
    visit("game", "rivals", game.rivals, Number{{0, snake::max_snakes - 1}});
    visit("game", "strength", game.strength, Named<snake::Strength>{{"easy", "hard"}});
    visit("", "window", settings.window, OrNull<Size>{{{window_range}}});
    visit("", "fullscreen", settings.fullscreen, Flag{});
    visit("", "quality", settings.quality, OrNull<Named<base::Quality>>{{{"fast", "high"}}});
    visit("", "volume", settings.volume, Number{volume_range});
    visit("", "muted", settings.muted, Flag{});
    visit("", "mouse_sensitivity", settings.mouse_sensitivity, Number{sensitivity_range});
    visit("", "steering", settings.steering, Named<Steering>{{"screen", "left-right"}});
    visit("", "theme", settings.theme, Named<base::Theme>{{"meadow", "contrast", "night"}});
    visit("", "text_size", settings.text_size, Number{text_size_range});
    visit("", "reduced_motion", settings.reduced_motion, Flag{});
    visit("", "relaxed", settings.relaxed, Flag{});
    for (const base::Action action : base::all_actions()) {
        visit("keys", std::string(info(action).name), settings.keys[action], Key{});
    }
}

Json to_document(Settings settings) {
    Json document;
    for_each_setting(settings, [&](const std::string& group, const std::string& name,
                                   const auto& value, const auto& codec) {
        (group.empty() ? document : document[group])[name] = codec.write(value);
    });
    return document;
}

/// Why no round could start from `game`, if that is so. A maze is judged once its level is read.
std::optional<std::string> objection_to(const GameChoice& game) {
    const bool maze = game.mode == snake::Mode::maze;
    if (maze && game.level.empty()) return "a maze needs a level";
    snake::Setup setup = snake::setup_for(maze ? snake::Mode::classic : game.mode);
    if (game.size && !maze) setup.size = *game.size;
    setup.players = game.players;
    setup.rivals = game.rivals;
    try {
        snake::validate(setup);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return std::nullopt;
}

std::string complaint(std::string_view group, std::string_view name, std::string_view cause) {
    return fmt::format(R"(In settings.json, "{}{}{}" is ignored: {}.)", group,
                       group.empty() ? "" : ".", base::printable(name.substr(0, 40)), cause);
}

/// Complains of what `known` has no place for, which is most often a slip of the finger.
void find_strays(const Json& found, const Json& known, std::string_view group,
                 std::vector<std::string>& complaints) {
    for (const auto& item : found.items()) {
        if (!known.contains(item.key())) {
            complaints.push_back(complaint(group, item.key(), "there is no such setting"));
        } else if (known[item.key()].is_object() && item.value().is_object()) {
            find_strays(item.value(), known[item.key()], item.key(), complaints);
        } else if (known[item.key()].is_object()) {
            complaints.push_back(complaint(group, item.key(), "it must be settings in braces"));
        }
    }
}

/// Brings into `stored` whatever it lacks, and whatever changed from `before` to `after`.
void merge(Json& stored, const Json& before, const Json& after) {
    if (!stored.is_object()) stored = Json::object();
    for (const auto& item : after.items()) {
        const std::string& name = item.key();
        if (item.value().is_object()) {
            merge(stored[name], before[name], item.value());
        } else if (!stored.contains(name) || item.value() != before[name]) {
            stored[name] = item.value();
        }
    }
}

}  // namespace

SettingsRead read_settings(const std::filesystem::path& file) {
    const Json document = read_document(file, max_settings_bytes).value_or(Json::object());
    SettingsRead result;
    for_each_setting(result.settings, [&](const std::string& group, const std::string& name,
                                          auto& value, const auto& codec) {
        if (!group.empty() && !document.contains(group)) return;
        const Json& holder = group.empty() ? document : document[group];
        if (!holder.contains(name)) return;

        const auto fallback = value;
        const auto found = codec.read(holder[name]);
        if (found) value = *found;
        const auto cause =
            found ? objection_to(result.settings.game) : "it must be " + codec.expected();
        if (!cause) return;
        value = fallback;
        result.complaints.push_back(complaint(group, name, *cause));
    });
    find_strays(document, to_document({}), "", result.complaints);
    return result;
}

void update_settings(const std::filesystem::path& file, const Settings& before,
                     const Settings& after) {
    Json stored = read_document(file, max_settings_bytes).value_or(Json::object());
    // The last game is one choice: one copy's board with another's size may make no sense.
    if (before.game != after.game) stored.erase("game");
    merge(stored, to_document(before), to_document(after));
    write_document(file, std::move(stored));
}

}  // namespace snake3d::save
