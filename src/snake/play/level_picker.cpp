// Levels as pictures. A file is read only when it comes into view, so any number open at once.
#include <fmt/format.h>

#include <algorithm>

#include "pages.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/snake/formats/medals.hpp"
#include "snake3d/snake/play/files.hpp"

namespace snake3d::snake {
namespace {

/// A larger file waits until it is selected, or scrolling past it would stutter.
constexpr std::uintmax_t quick_file_bytes = 64 << 10;

/// A medal is for a score made alone and by the plain rules, at any pace.
int best_on(const save::Scores& scores, const Level& level) {
    const base::Json id = level_id(level);
    int best = 0;
    for (const auto& [table, entries] : scores.tables) {
        if (entries.empty() || !table.key.contains("level") || table.key["level"] != id) continue;
        const auto has = [&key = table.key](const char* option) { return key.contains(option); };
        if (std::ranges::none_of(std::array{"players", "rivals", "twists", "goal"}, has)) {
            best = std::max(best, entries.front().points);
        }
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
            canvas.text(note_.empty() ? "…" : "Faulty", area.centre(),
                        {16, palette.soft_ink, ui::Align::centre, area.size.x});
            return;
        }
        game_.gallery().draw(canvas, area, *setup_);
        if (medal_ != Medal::none) draw_tag(canvas, area, std::string(title_of(medal_)), false);
    }

private:
    void read() {
        if (!note_.empty()) return;
        try {
            const Level level = load_level(source_);
            const Medals medals(level);
            const int best = best_on(game_.shell().store().scores(), level);
            medal_ = medals.earned_by(best);
            note_ =
                level.goal
                    ? fmt::format("{}: eat {}.", level.title, *level.goal)
                    : fmt::format("Your best, at any pace: {}.  Bronze {}, silver {}, gold {}.",
                                  best, medals.score_for(Medal::bronze),
                                  medals.score_for(Medal::silver), medals.score_for(Medal::gold));
            setup_ = setup_for(level);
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

void open_picker(SnakeGame& game, Collection collection, const std::string& current,
                 const std::function<void(const std::string&)>& pick,
                 const std::vector<ui::MenuItem>& rows) {
    std::vector<std::string> sources;
    for (const BuiltinFile& builtin : builtin_files(collection)) sources.push_back(builtin.name);
    for (const auto& file : save::files_in(game.shell().store().folders().levels())) {
        sources.push_back(base::to_utf8(file));
    }
    ui::MenuPage page{.title = collection == Collection::mazes ? "Mazes" : "Worlds",
                      .tiles = static_cast<int>(sources.size())};
    for (const std::string& source : sources) {
        const auto entry = std::make_shared<Entry>(game, source);
        page.items.push_back({.label = title_of(source),
                              .picture = [entry](const ui::Canvas& canvas,
                                                 scene::Rect area) { entry->draw(canvas, area); },
                              .explain = [entry] { return entry->note(); },
                              .choose = [pick, source] { pick(source); }});
    }
    page.items.insert(page.items.end(), rows.begin(), rows.end());
    const auto selected = (std::ranges::find(sources, current) - sources.begin()) % page.tiles;
    open_page(
        game.shell(), [page] { return page; }, static_cast<int>(selected));
}

}  // namespace

void open_level_picker(SnakeGame& game, Collection collection, const std::string& current,
                       const std::function<void(const std::string&)>& pick) {
    open_picker(game, collection, current, pick, {});
}

void open_worlds(SnakeGame& game) {
    const std::string current = game.choice().own().source;
    const auto play = [&game](const std::string& source) { game.play_level(source); };
    open_picker(
        game, Collection::worlds, current, play,
        {{.label = "Flat mazes…",
          .note = "Twelve more levels, with medals to earn.",
          .choose = [=, &game] { open_level_picker(game, Collection::mazes, current, play); }}});
}

}  // namespace snake3d::snake
