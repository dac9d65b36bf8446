// The score tables: one at a time, and an index of them all.

#include <map>

#include "snake3d/base/text.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using Shown = std::shared_ptr<save::TableId>;

std::vector<std::string> heading_of(const save::TableId& table, const Games& games) {
    for (const auto& game : games.all) {
        if (game->info.name == table.game) return game->info.heading_of(table);
    }
    return {base::printable(table.game)};
}

std::string result_of(const save::Score& score) {
    if (!score.splits.empty()) return base::clock_text(score.splits.back());
    return tr_n("{count} point", "{count} points", score.points);
}

/// Boards first and then their tables, so that hundreds are still only a few keys apart.
void open_index(Services& services, const Shown& shown) {
    std::map<std::string, ui::MenuPage> boards;
    for (const auto& [id, scores] : services.store.scores().tables) {
        if (scores.empty()) continue;
        const std::vector<std::string> parts = heading_of(id, services.games);
        const auto rest = parts.begin() + std::min<int>(parts.size(), 2);
        const std::string board = base::joined({parts.begin(), rest});
        boards[board].title = board;
        boards[board].items.push_back(
            {.label = rest == parts.end() ? board : base::joined({rest, parts.end()}),
             .value = result_of(scores.front()),
             .note = base::joined(parts),
             .choose = [&services, shown, chosen = id] {
                 *shown = chosen;
                 services.screens.pop();
                 services.screens.pop();
             }});
    }
    ui::MenuPage index{tr("All tables")};
    for (auto& [board, page] : boards) {
        std::ranges::sort(page.items, {}, &ui::MenuItem::label);
        index.items.push_back(
            {.label = board,
             .value = tr_n("{count} table", "{count} tables", std::ssize(page.items)),
             .choose = [&services, tables = page] {
                 services.menus.open([tables] { return tables; });
             }});
    }
    if (!index.items.empty()) services.menus.open([index] { return index; });
}

ui::MenuPage score_items(Services& services, const Shown& shown) {
    const save::Scores& scores = services.store.scores();
    const auto step = [&scores, shown](int direction) {
        const int count = static_cast<int>(scores.tables.size());
        const int index = static_cast<int>(
            std::ranges::find(scores.tables, *shown, &save::Table::id) - scores.tables.begin());
        if (count > 0)
            *shown = scores.tables[index == count ? 0 : (index + direction + count) % count].id;
    };
    ui::MenuPage page{tr("Scores"),
                      {{.value = base::joined(heading_of(*shown, services.games)),
                        .note = tr("Each board, pace and mix of twists has its own table."),
                        .choose = [&services, shown] { open_index(services, shown); },
                        .adjust = step}}};
    for (const save::Score& score : scores.table(*shown)) {
        ui::MenuItem item{tr("{rank}.  {result}",
                             {{"rank", std::ssize(page.items)}, {"result", result_of(score)}}),
                          score.length > 0 ? tr("length {length}    {date}",
                                                {{"length", score.length}, {"date", score.date}})
                                           : score.date};
        if (const auto file = services.store.replay_file(score)) {
            item.note = tr("Choose it to watch the replay.");
            item.choose = [&services, file] {
                services.store.flush();
                services.feedback.attempt([&] { services.games.main().open(*file); });
            };
        }
        page.items.push_back(item);
    }
    if (page.items.size() == 1) page.items.push_back({tr("No scores here yet")});
    if (!scores.tables.empty()) {
        page.items.push_back({.label = tr("All tables…"),
                              .value = std::to_string(scores.tables.size()),
                              .choose = [&services, shown] { open_index(services, shown); }});
    }
    return page;
}

}  // namespace

void open_scores(Services& services, const save::TableId& first) {
    services.menus.open([&services, shown = std::make_shared<save::TableId>(first)] {
        return score_items(services, shown);
    });
}

}  // namespace snake3d::shell
