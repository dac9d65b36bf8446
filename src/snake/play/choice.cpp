#include "snake3d/snake/play/choice.hpp"

#include <algorithm>
#include <stdexcept>

#include "snake3d/base/text.hpp"
#include "snake3d/shell/settings.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/play/files.hpp"

namespace snake3d::snake {
namespace {

using base::Json;

Setup alone(Setup setup) {
    setup.players = 1;
    setup.rivals = 0;
    return setup;
}

Setup fitted(Setup setup) {
    setup.players = std::min(setup.players, preset(setup.mode).max_players());
    setup.rivals = std::min(setup.rivals, max_snakes - setup.players);
    return setup;
}

std::filesystem::file_time_type written_at(const std::string& source) {
    std::error_code missing;
    return std::filesystem::last_write_time(base::to_path(source), missing);
}

}  // namespace

Choice::Choice(const Setup& own, const Json& options)
    : own_(with_options(own, options)), pinned_(options) {
    refresh();
    validate(own_.level ? on_level(own_, *own_.level, pinned_) : own_);
}

Setup Choice::setup() const {
    return fitted(own_.level ? on_level(own_, *own_.level, pinned_) : own_);
}

Setup Choice::seeded(std::optional<base::Seed> seed) const {
    Setup next = setup();
    if (!seed && next.level) seed = next.level->seed;
    next.seed = seed ? *seed : std::random_device()();
    return next;
}

void Choice::set(std::string_view option, const Json& value) {
    Choice changed = *this;
    Setup& own = changed.own_;
    own = with_options(own, {{option, value}});
    changed.pinned_[option] = value;
    if (option == "mode" && takes_level(own.mode)) {
        own.source = builtin_files(own.mode == Mode::maze ? Collection::mazes : Collection::worlds)
                         .front()
                         .name;
    }
    if (!own.level) changed.pinned_ = Json::object();  // Another level's headers get their say.
    changed.refresh();
    *this = std::move(changed);
}

void Choice::refresh() {
    if (!takes_level(own_.mode) || own_.source.empty()) return;
    const auto written = written_at(own_.source);
    if (own_.level && written == read_at_) return;
    const Setup board = setup_for(load_level(own_.source));
    own_.mode = board.mode;
    own_.size = board.size;
    own_.level = board.level;
    read_at_ = written;
}

void check_options(const Setup& setup) {
    validate(takes_level(setup.mode) ? with_options(setup, {{"mode", "classic"}}) : setup);
}

Setup read_saved_setup(const Json& game, const Report& report) {
    Setup setup;
    for (const Option& option : options()) {
        if (!game.contains(option.name)) continue;
        const std::string name = "game." + std::string(option.name);
        try {
            Setup changed = setup;
            option.read(base::Field(game, "")[option.name], changed);
            if (takes_level(changed.mode) && game.value("level", Json("")) == Json("")) {
                throw std::invalid_argument("a maze needs a level, and so does a world");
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
        if (known.contains(item.key()) || item.key() == "kind" || item.key() == "skin") continue;
        report(shell::complaint("game." + item.key(), "there is no such setting"));
    }
    return setup;
}

Choice opening_choice(const Setup& saved, const Json& options, const Report& report) {
    // A level with a par was designed as a whole, so nothing that was saved may change it.
    const auto builtin = builtin_level(options.value("level", ""));
    if (builtin && builtin->par) return Choice({}, options);

    const Setup plain = with_options(saved, {{"mode", "classic"}, {"size", nullptr}});
    for (const Setup& under : {saved, alone(saved), plain}) {
        if (takes_level(under.mode) && options.contains("size")) continue;
        try {
            return Choice(under, options);
        } catch (const std::invalid_argument&) {
            continue;
        } catch (const std::runtime_error& unreadable_level) {
            if (options.contains("level")) throw;
            report(unreadable_level.what());
            return opening_choice(plain, options, report);
        }
    }
    return Choice(alone(plain), options);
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
    // A saved level that has gone was reported, and is forgotten once another board is played.
    if (takes_level(saved.mode) && !is_level_there(saved.source))
        changes["mode"] = name(chosen.mode);
    return fitted(with_options(saved, changes));
}

}  // namespace snake3d::snake
