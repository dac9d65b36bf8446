#include <fmt/format.h>
#include <fmt/ranges.h>

#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using namespace base::action;
using ui::MenuPage;

ui::Page new_game_page(Shell& shell) {
    const auto chosen = std::make_shared<Game*>(&shell.game());
    std::map<Game*, GameOptions> options;
    std::vector<ui::Choice<Game*>> games;
    for (const auto& game : shell.games()) {
        options[game.get()] = game->options();
        games.push_back({game.get(), game->info.title, game->info.note});
    }
    const auto play = [=, &shell] {
        // Every game keeps what was chosen for it, but only the one to be played can hold things
        // up.
        for (const auto& each : options) {
            if (!shell.attempt(each.second.commit) && each.first == *chosen) return;
        }
        if (*chosen != &shell.game()) {
            shell.change([&](Settings& settings) { settings.game["kind"] = (*chosen)->info.name; });
        }
        (*chosen)->start();
    };
    return [=] {
        MenuPage page{"New game",
                      {{.label = "Play", .choose = play},
                       ui::choice("Game", *chosen, games, [=](Game* game) { *chosen = game; })}};
        options.at(*chosen).add_rows(page);
        return page;
    };
}

ui::Page scores_page(Shell& shell, const save::TableId& first) {
    return [&shell, shown = std::make_shared<save::TableId>(first)] {
        const save::Scores& scores = shell.store().scores();
        const std::string note = "Each game, board, size and pace has its own table.";
        std::vector<ui::Choice<save::TableId>> tables;
        for (const save::Table& table : scores.tables) {
            tables.push_back({table.id, base::printable(table.id.title), note});
        }
        if (scores.table(*shown).empty()) tables.push_back({*shown, shown->title, note});

        MenuPage page{"Scores",
                      {ui::choice("", *shown, tables, [=](const auto& id) { *shown = id; })}};
        for (const save::Score& score : scores.table(*shown)) {
            ui::MenuItem item{fmt::format("{}.  {} point{}", page.items.size(), score.points,
                                          score.points == 1 ? "" : "s"),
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
        return page;
    };
}

MenuPage help_items(Shell& shell) {
    std::vector<HelpRow> rows;
    for (const auto& game : shell.games()) {
        rows.insert(rows.end(), game->info.help.begin(), game->info.help.end());
    }
    rows.insert(rows.end(),
                {{"Pause", {primary, base::action::pause}, "Any arrow goes on. Gamepad: Start."},
                 {"New round", {new_round}, "The score so far is ranked."},
                 {"Fly the camera",
                  {flight.begin(), flight.end()},
                  "Drag the mouse to look around; the wheel zooms. Gamepad: right stick."},
                 {"Next view, reset", {next_view, reset_camera}, "Classic, top or chase."}});
    for (const base::Action& action : anywhere)
        rows.push_back({std::string(action.label), {action}});

    MenuPage page{"Help"};
    for (const HelpRow& row : rows) {
        const ui::Hint hint = shell.key_names().on_keyboard().hint(row.actions, "");
        page.items.push_back({row.label, fmt::to_string(fmt::join(hint.keys, "  ")), row.note});
    }
    return page;
}

}  // namespace

void open_main_menu(Shell& shell, const save::TableId& table) {
    shell.play({base::Sound::menu_choose});
    shell.store().refresh();
    open_page(shell, [&shell, table] {
        MenuPage page{"snake3d"};
        const auto add = [&](const char* label, std::function<void()> choose) {
            page.items.push_back({.label = label, .choose = std::move(choose)});
        };
        add("Continue", [&] { shell.close_menus(); });
        add("New game", [&] { open_page(shell, new_game_page(shell)); });
        for (const auto& game : shell.games()) game->add_menu_rows(page);
        add("Scores", [&shell, table] { open_page(shell, scores_page(shell, table)); });
        add("Settings", [&] { open_page(shell, settings_page(shell)); });
        add("Help", [&] { open_page(shell, [&] { return help_items(shell); }); });
        add("Quit", [&] { shell.quit(); });
        return page;
    });
}

}  // namespace snake3d::shell
