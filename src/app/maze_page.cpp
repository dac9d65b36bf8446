#include <fmt/format.h>

#include <array>
#include <memory>

#include "pages.hpp"
#include "snake3d/app/files.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"

namespace snake3d::app {
namespace {

using snake::Medal;

struct Entry {
    std::string source;
    std::optional<snake::Level> level;
    MenuItem item;
};

/// A medal is for a score made alone, at any pace.
int best_on(const save::Scores& scores, const snake::Level& level) {
    const std::string id = level_id(level);
    int best = 0;
    for (const save::Table& table : scores.tables()) {
        if (table.key.level_id != id || !table.key.company.empty() || table.scores.empty())
            continue;
        best = std::max(best, table.scores.front().points);
    }
    return best;
}

Entry entry_for(const save::Scores& scores, const std::string& source) {
    constexpr std::array medals{"", "Bronze", "Silver", "Gold"};
    try {
        const snake::Level level = load_level(source);
        const int best = best_on(scores, level);
        return {source,
                level,
                {.label = level.title,
                 .value = medals.at(static_cast<int>(medal_for(level, best))),
                 .note = fmt::format(
                     "{} x {}.  Your best: {}.  Bronze {}, silver {}, gold {}.", level.size.width,
                     level.size.height, best, medal_score(level, Medal::bronze),
                     medal_score(level, Medal::silver), medal_score(level, Medal::gold))}};
    } catch (const std::runtime_error& error) {
        std::string cause = error.what();
        if (cause.starts_with(source + ": ")) cause.erase(0, source.size() + 2);
        return {source,
                std::nullopt,
                {.label = base::printable(base::to_utf8(base::to_path(source).filename())),
                 .value = "Faulty",
                 .note = base::printable(cause),
                 .warns = true}};
    }
}

}  // namespace

void open_maze_picker(Desk desk, const std::string& current,
                      const std::function<void(const std::string&)>& pick) {
    const save::Store& store = desk.arcade.store();
    const auto entries = std::make_shared<std::vector<Entry>>();
    for (const auto& builtin : snake::builtin_levels()) {
        entries->push_back(entry_for(store.scores(), builtin.name));
    }
    for (const auto& file : store.level_files()) {
        entries->push_back(entry_for(store.scores(), base::to_utf8(file)));
    }

    const auto page = [=] {
        MenuPage mazes{"Mazes"};
        for (const Entry& entry : *entries) {
            MenuItem& item = mazes.items.emplace_back(entry.item);
            if (!entry.level) continue;

            item.choose = [=, source = entry.source] {
                pick(source);
                desk.menu.pop();
            };
        }
        return mazes;
    };
    const auto found = std::ranges::find(*entries, current, &Entry::source);
    desk.menu.push(page, found == entries->end() ? 0 : static_cast<int>(found - entries->begin()));
}

}  // namespace snake3d::app
