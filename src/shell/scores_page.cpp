// The score tables: one at a time, and an index of them all.
#include <fmt/format.h>

#include <map>

#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using Shown = std::shared_ptr<save::TableId>;

/// A title is a game, a board and the rest, with commas between. This is the first two.
std::string board_of(const std::string& title) {
    return title.substr(0, title.find(", ", title.find(", ") + 1));
}

std::string result_of(const save::Score& score) {
    if (!score.splits.empty()) return base::clock_text(score.splits.back());
    return fmt::format("{} point{}", score.points, score.points == 1 ? "" : "s");
}

/// Boards first and then their tables, so that hundreds are still only a few keys apart.
void open_index(Shell& shell, const Shown& shown) {
    std::map<std::string, ui::MenuPage> boards;
    for (const auto& [id, scores] : shell.store().scores().tables) {
        if (scores.empty()) continue;
        const std::string title = base::printable(id.title);
        const std::string board = board_of(title);
        boards[board].title = board;
        boards[board].items.push_back(
            {.label = title == board ? title : title.substr(board.size() + 2),
             .value = result_of(scores.front()),
             .note = title,
             .choose = [&shell, shown, chosen = id] {
                 *shown = chosen;
                 shell.pop();
                 shell.pop();
             }});
    }
    ui::MenuPage index{"All tables"};
    for (auto& [board, page] : boards) {
        std::ranges::sort(page.items, {}, &ui::MenuItem::label);
        index.items.push_back(
            {.label = board,
             .value =
                 fmt::format("{} table{}", page.items.size(), page.items.size() == 1 ? "" : "s"),
             .choose = [&shell, tables = page] { open_page(shell, [tables] { return tables; }); }});
    }
    if (!index.items.empty()) open_page(shell, [index] { return index; });
}

ui::MenuPage score_items(Shell& shell, const Shown& shown) {
    const save::Scores& scores = shell.store().scores();
    const auto step = [&scores, shown](int direction) {
        const int count = static_cast<int>(scores.tables.size());
        const int index = static_cast<int>(
            std::ranges::find(scores.tables, *shown, &save::Table::id) - scores.tables.begin());
        if (count > 0)
            *shown = scores.tables[index == count ? 0 : (index + direction + count) % count].id;
    };
    ui::MenuPage page{"Scores",
                      {{.value = base::printable(shown->title),
                        .note = "Each board, pace and mix of twists has its own table.",
                        .choose = [&shell, shown] { open_index(shell, shown); },
                        .adjust = step}}};
    for (const save::Score& score : scores.table(*shown)) {
        ui::MenuItem item{fmt::format("{}.  {}", page.items.size(), result_of(score)),
                          score.length > 0
                              ? fmt::format("length {}    {}", score.length, score.date)
                              : score.date};
        if (const auto file = shell.store().replay_file(score)) {
            item.note = "Choose it to watch the replay.";
            item.choose = [&shell, file] {
                shell.store().flush();
                shell.open_file(*file);
            };
        }
        page.items.push_back(item);
    }
    if (page.items.size() == 1) page.items.push_back({"No scores here yet"});
    if (!scores.tables.empty()) {
        page.items.push_back({.label = "All tables…",
                              .value = std::to_string(scores.tables.size()),
                              .choose = [&shell, shown] { open_index(shell, shown); }});
    }
    return page;
}

}  // namespace

void open_scores(Shell& shell, const save::TableId& first) {
    open_page(shell, [&shell, shown = std::make_shared<save::TableId>(first)] {
        return score_items(shell, shown);
    });
}

}  // namespace snake3d::shell
