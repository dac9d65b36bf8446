#include "pages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "snake3d/save/file.hpp"
#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/play/files.hpp"

namespace snake3d::snake {
namespace {

using Draft = std::shared_ptr<Choice>;

/// A medal is for a score made alone, at any pace.
int best_on(const save::Scores& scores, const Level& level) {
    const base::Json id = level_id(level);
    int best = 0;
    for (const auto& [table, entries] : scores.tables) {
        const bool alone = !table.key.contains("players") && !table.key.contains("rivals");
        if (!alone || entries.empty() || !table.key.contains("level")) continue;
        if (table.key["level"] == id) best = std::max(best, entries.front().points);
    }
    return best;
}

ui::MenuItem level_item(shell::Shell& shell, const Draft& draft, const std::string& source) {
    constexpr std::array medals{"", "Bronze", "Silver", "Gold"};
    try {
        const Level level = load_level(source);
        const int best = best_on(shell.store().scores(), level);
        return {.label = level.title,
                .value = medals.at(static_cast<int>(medal_for(level, best))),
                .note = fmt::format(
                    "{} x {}.  Your best: {}.  Bronze {}, silver {}, gold {}.", level.size.width,
                    level.size.height, best, medal_score(level, Medal::bronze),
                    medal_score(level, Medal::silver), medal_score(level, Medal::gold)),
                .preview = [level](const ui::Canvas& canvas,
                                   scene::Rect area) { draw_map(canvas, area, level, nullptr); },
                .choose =
                    [&shell, draft, source] {
                        shell.attempt([&] { draft->set(options()[1], source); });
                        shell.pop();
                    }};
    } catch (const std::runtime_error& error) {
        std::string cause = error.what();
        if (cause.starts_with(source + ": ")) cause.erase(0, source.size() + 2);
        return {base::printable(base::to_utf8(base::to_path(source).filename())), "Faulty",
                base::printable(cause), true};
    }
}

void open_level_picker(shell::Shell& shell, const Draft& draft) {
    std::vector<std::string> sources;
    for (const BuiltinLevel& builtin :
         builtin_levels(draft->own().mode == Mode::maze ? Collection::mazes : Collection::worlds))
        sources.push_back(builtin.name);
    for (const auto& file : save::files_in(shell.store().folders().levels())) {
        sources.push_back(base::to_utf8(file));
    }
    ui::MenuPage page{"Mazes"};
    for (const std::string& source : sources)
        page.items.push_back(level_item(shell, draft, source));
    const auto current = std::ranges::find(sources, draft->own().source) - sources.begin();
    open_page(
        shell, [page] { return page; }, static_cast<int>(current % std::ssize(sources)));
}

}  // namespace

void add_option_rows(shell::Shell& shell, const Draft& draft, ui::MenuPage& page) {
    const Setup shown = draft->setup();
    for (const Option& option : options()) {
        if (option.name == "level" && shown.level) {
            page.items.push_back({.label = std::string(option.label),
                                  .value = shown.level->title,
                                  .note = "Choose this to see them all.",
                                  .choose = [&shell, draft] { open_level_picker(shell, draft); }});
        }
        std::vector<ui::Choice<base::Json>> choices;
        for (const Offer& offer : option.offers(shown))
            choices.push_back({offer.value, offer.name, offer.note});
        if (choices.empty()) continue;
        page.items.push_back(
            ui::choice(option.label, option.write(shown), choices,
                       [&option, draft](const base::Json& value) { draft->set(option, value); }));
    }
}

ui::Page kept_rounds_page(SnakeGame& game) {
    return [&game] {
        ui::MenuPage page{"Unfinished rounds"};
        for (const save::SavedRound& round : game.shell().store().kept_rounds()) {
            page.items.push_back(
                {.label = base::printable(round.board),
                 .value = fmt::format("score {}    {}", round.points, round.date),
                 .note = base::printable(round.table.title) + (round.ranked ? "" : ", unranked"),
                 .choose = [&game, id = round.id] { game.continue_round(id); }});
        }
        if (page.items.empty()) {
            page.items.push_back(
                {"None", "", "A round with a score is kept here if you quit in the middle of it."});
        }
        return page;
    };
}

}  // namespace snake3d::snake
