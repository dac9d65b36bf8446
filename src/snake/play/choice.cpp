#include "snake3d/snake/play/choice.hpp"

#include <algorithm>
#include <stdexcept>

#include "snake3d/base/text.hpp"
#include "snake3d/shell/settings.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/play/files.hpp"

namespace snake3d::snake {
namespace {

Setup alone(Setup setup) {
    setup.players = 1;
    setup.rivals = 0;
    return setup;
}

bool is_as_written(const Setup& setup) {
    return setup.level && setup.level->sets_its_round();
}

Setup untwisted(const Setup& setup) {
    return with_options(setup, {{"twists", ""}, {"goal", "none"}});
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

Choice::Choice(const Setup& own, const OptionValues& options)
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

void Choice::set(const Option& option, const std::string& value) {
    Choice changed = *this;
    Setup& own = changed.own_;
    own = with_options(own, {{std::string(option.name), value}});
    changed.pinned_[std::string(option.name)] = value;
    if (option.name == "mode" && takes_level(own.mode)) {
        own.source = builtin_files(own.mode == Mode::maze ? Collection::mazes : Collection::worlds)
                         .front()
                         .name;
    }
    const bool is_new_board = !own.level;
    if (is_new_board) changed.pinned_.clear();  // Another level's headers get their say.
    changed.refresh();
    if (is_new_board && is_as_written(own)) own = untwisted(own);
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

Setup read_saved_setup(const OptionValues& game, const Report& report) {
    Setup setup;
    for (const Option& option : options()) {
        const auto found = game.find(option.name);
        if (found == game.end()) continue;
        const std::string name = "game." + std::string(option.name);
        try {
            Setup changed = setup;
            option.read({found->second, option.name}, changed);
            if (takes_level(changed.mode) &&
                (!game.contains("level") || game.at("level").empty())) {
                throw std::invalid_argument(tr("a maze needs a level, and so does a world"));
            }
            check_options(changed);
            setup = changed;
        } catch (const base::BadValue& error) {
            report(shell::complaint(name, tr("it must be {kind}", {{"kind", error.expected}})));
        } catch (const std::invalid_argument& error) {
            report(shell::complaint(name, error.what()));
        }
    }
    for (const auto& [name, value] : game) {
        if (option_named(name) != nullptr || name == "skin") continue;
        report(shell::complaint("game." + name, tr("there is no such setting")));
    }
    return setup;
}

Choice opening_choice(const Setup& saved, const OptionValues& options, const Report& report) {
    const Setup plain = with_options(saved, {{"mode", "classic"}, {"size", "none"}});
    for (const Setup& under : {saved, alone(saved), plain}) {
        if (takes_level(under.mode) && options.contains("size")) continue;
        try {
            Choice choice(under, options);
            if (!is_as_written(choice.own())) return choice;
            return Choice(options.contains("level") ? Setup{.land = saved.land} : untwisted(under),
                          options);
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
    OptionValues changes = options_of(chosen);
    const bool new_board = chosen.mode != offered.mode || chosen.source != offered.source;
    for (const auto& [name, before] : options_of(offered)) {
        const bool goes_with_board =
            option_named(name)->topic == Option::Topic::board ||
            (is_as_written(chosen) && (name == "twists" || name == "goal"));
        if (changes[name] == before && !(goes_with_board && new_board)) changes.erase(name);
    }
    if (!new_board && saved.mode != chosen.mode) changes.erase("size");
    // A saved level that has gone was reported, and is forgotten once another board is played.
    if (takes_level(saved.mode) && !is_level_there(saved.source))
        changes["mode"] = name(chosen.mode);
    return fitted(with_options(saved, changes));
}

}  // namespace snake3d::snake
