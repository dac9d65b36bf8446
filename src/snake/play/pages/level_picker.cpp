// Levels as pictures. A file is read only when it comes into view, so any number open at once.

#include <algorithm>

#include "pages.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/challenges/medals.hpp"
#include "snake3d/snake/options/option_json.hpp"
#include "snake3d/snake/play/files.hpp"

namespace snake3d::snake {
namespace {

/// A larger file waits until it is selected, or scrolling past it would stutter.
constexpr std::uintmax_t quick_file_bytes = 64 << 10;

/// A medal is for a score made alone and by the plain rules, at any pace.
int best_on(const save::Scores& scores, const Setup& setup) {
    OptionValues wanted = table_key_of(setup);
    wanted.erase("speed");
    int best = 0;
    for (const auto& [table, entries] : scores.tables) {
        if (entries.empty() || table.key.find(wanted["level"]) == std::string::npos) continue;
        OptionValues key = parse_values(table.key);
        key.erase("speed");
        if (key == wanted) best = std::max(best, entries.front().points);
    }
    return best;
}

class Entry {
public:
    Entry(SnakeGame& game, std::string source) : game_(game), source_(std::move(source)) {}

    const std::string& note() {
        read();
        return note_;
    }

    void draw(const ui::Canvas& canvas, scene::Rect area) {
        std::error_code builtin;
        const std::uintmax_t bytes = std::filesystem::file_size(base::to_path(source_), builtin);
        if (builtin || bytes <= quick_file_bytes) read();
        const scene::Palette& palette = canvas.palette();
        if (!setup_) {
            canvas.panel(area, palette.panel, 9);
            canvas.text(note_.empty() ? "…" : tr("Faulty"), area.centre(),
                        {16, palette.soft_ink, ui::Align::centre, area.size.x});
            return;
        }
        game_.gallery().draw(canvas, area, *setup_);
        if (medal_ != Medal::none) draw_tag(canvas, area, tr(words_for(medal_).title), false);
    }

private:
    void read() {
        if (!note_.empty()) return;
        try {
            const Setup& setup = setup_.emplace(setup_for(load_level(source_)));
            note_ = summary_of(setup);
            if (!earns_medals(setup)) return;
            const Medals medals(setup.level.value());
            const int best = best_on(game_.services().store.scores(), setup);
            medal_ = medals.earned_by(best);
            note_ = tr(
                "Your best, at any pace: {best}.  Bronze {bronze}, silver {silver}, gold {gold}.",
                {{"best", best},
                 {"bronze", medals.score_for(Medal::bronze)},
                 {"silver", medals.score_for(Medal::silver)},
                 {"gold", medals.score_for(Medal::gold)}});
        } catch (const std::runtime_error& error) {
            std::string_view cause = error.what();
            if (cause.starts_with(source_ + ": ")) cause.remove_prefix(source_.size() + 2);
            note_ = base::printable(cause);
        }
    }

    SnakeGame& game_;
    std::string source_;
    std::optional<Setup> setup_;
    std::string note_;  // Empty until the file has been read.
    Medal medal_{};
};

}  // namespace

void open_level_picker(SnakeGame& game, Collection collection, const std::string& current,
                       const std::function<void(const std::string&)>& pick,
                       const std::vector<ui::MenuItem>& rows) {
    std::vector<std::string> sources;
    for (const BuiltinFile& builtin : builtin_files(collection)) sources.push_back(builtin.name);
    for (const auto& file : save::files_in(game.services().store.folders().levels())) {
        sources.push_back(base::to_utf8(file));
    }
    ui::MenuPage page{.title = collection == Collection::mazes ? tr("Mazes") : tr("Worlds"),
                      .tiles = static_cast<int>(sources.size())};
    for (const std::string& source : sources) {
        const auto entry = std::make_shared<Entry>(game, source);
        page.items.push_back({.label = tr_data(title_of(source)),
                              .picture = [entry](const ui::Canvas& canvas,
                                                 scene::Rect area) { entry->draw(canvas, area); },
                              .explain = [entry] { return entry->note(); },
                              .choose = [pick, source] { pick(source); }});
    }
    page.items.insert(page.items.end(), rows.begin(), rows.end());
    const auto selected = (std::ranges::find(sources, current) - sources.begin()) % page.tiles;
    game.services().menus.open([page] { return page; }, static_cast<int>(selected));
}

void open_worlds(SnakeGame& game) {
    const std::string current = game.choice().own().source;
    const auto play = [&game](const std::string& source) { game.play_level(source); };
    open_level_picker(
        game, Collection::worlds, current, play,
        {{.label = tr("Flat mazes…"),
          .note = tr("Twelve more levels, with medals to earn."),
          .choose = [=, &game] { open_level_picker(game, Collection::mazes, current, play); }}});
}

}  // namespace snake3d::snake
