#include "choices.hpp"

#include <algorithm>
#include <stdexcept>

#include "snake3d/shell/settings.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/play/files.hpp"

namespace snake3d::snake {
namespace {

using base::Json;

Setup alone(Setup setup) {
    setup.players = 1;
    setup.rivals = 0;
    return setup;
}

}  // namespace

Setup read_saved_choice(const Json& game, const Report& report) {
    Setup setup;
    for (const Option& option : options()) {
        if (!game.contains(option.name)) continue;
        const std::string name = "game." + std::string(option.name);
        try {
            Setup changed = setup;
            option.read(base::Field(game, "")[option.name], changed);
            if (changed.mode == Mode::maze && game.value("level", Json("")) == "") {
                throw std::invalid_argument("a maze needs a level");
            }
            check_options(changed);
            setup = changed;
        } catch (const base::BadValue& error) {
            report(shell::complaint(name, "it must be " + error.expected));
        } catch (const std::invalid_argument& error) {
            report(shell::complaint(name, error.what()));
        }
    }
    const Json known = options_of(setup);
    for (const auto& item : game.items()) {
        if (known.contains(item.key()) || item.key() == "kind") continue;
        report(shell::complaint("game." + item.key(), "there is no such setting"));
    }
    return setup;
}

Setup opening_choice(const Setup& saved, const Json& options, const Report& report) {
    const Setup plain = with_options(saved, {{"mode", "classic"}, {"size", nullptr}});
    for (const Setup& under : {saved, alone(saved), plain}) {
        if (under.mode == Mode::maze && options.contains("size")) continue;
        try {
            return with_level(with_options(under, options));
        } catch (const std::invalid_argument&) {
            continue;
        } catch (const std::runtime_error& unreadable_level) {
            if (options.contains("level")) throw;
            report(unreadable_level.what());
            return opening_choice(plain, options, report);
        }
    }
    return with_level(with_options(alone(plain), options));
}

Setup fitted(Setup setup) {
    setup.rivals = std::min(setup.rivals, max_snakes - setup.players);
    return setup.mode == Mode::cube ? alone(setup) : setup;
}

Setup with_changes(const Setup& saved, const Setup& offered, const Setup& chosen) {
    const Json before = options_of(offered);
    Json changes = options_of(chosen);
    // A board is its mode, level and size together.
    const bool new_board = chosen.mode != offered.mode || chosen.source != offered.source;
    for (const auto& item : before.items()) {
        const bool of_board = item.key() == "mode" || item.key() == "level" || item.key() == "size";
        if (changes[item.key()] == item.value() && !(of_board && new_board))
            changes.erase(item.key());
    }
    if (!new_board && saved.mode != chosen.mode) changes.erase("size");
    // A saved maze that has gone was reported, and is forgotten once another board is played.
    if (saved.mode == Mode::maze && !is_level_there(saved.source))
        changes["mode"] = name(chosen.mode);
    return fitted(with_options(saved, changes));
}

}  // namespace snake3d::snake
