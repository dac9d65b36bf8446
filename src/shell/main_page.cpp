#include <fmt/format.h>
#include <fmt/ranges.h>

#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using namespace base::action;
using ui::MenuPage;

MenuPage key_list(Shell& shell) {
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

    MenuPage page{"All the keys"};
    for (const HelpRow& row : rows) {
        const ui::Hint hint = shell.key_names().on_keyboard().hint(row.actions, "");
        page.items.push_back({row.label, fmt::to_string(fmt::join(hint.keys, "  ")), row.note});
    }
    return page;
}

}  // namespace

std::vector<ui::MenuItem> cards_of(Shell& shell) {
    MenuPage extras{.title = "Extras", .columns = 2};
    for (const auto& game : shell.games().subspan(1)) {
        extras.items.push_back({.label = game->info.title,
                                .note = game->info.note,
                                .picture = game->info.picture,
                                .choose = [&shell, &chosen = *game] {
                                    shell.remember(chosen);
                                    chosen.start();
                                }});
        ++extras.tiles;
    }
    std::vector<ui::MenuItem> cards = shell.main_game().cards();
    cards.push_back(
        {.label = extras.title,
         .note = "Other games, on the side.",
         .picture = extras.items.front().picture,
         .choose = [&shell, extras] { open_page(shell, [extras] { return extras; }); }});
    for (int i = 0; i < std::ssize(cards); ++i) cards[i].shortcut = static_cast<base::Key>('1' + i);
    return cards;
}

void open_key_list(Shell& shell) {
    open_page(shell, [&shell] { return key_list(shell); });
}

void open_main_menu(Shell& shell, const save::TableId& table, Focus focus) {
    shell.play({base::Sound::menu_choose});
    shell.store().refresh();
    const std::vector<ui::MenuItem> cards = cards_of(shell);
    const int count = static_cast<int>(cards.size());
    const auto items = [&shell, table, cards, count] {
        MenuPage page{"snake3d", cards, count, count};
        const auto add = [&](const char* label, std::function<void()> choose) {
            page.items.push_back({.label = label, .choose = std::move(choose)});
        };
        add("Continue", [&] { shell.close_menus(); });
        if (&shell.game() != &shell.main_game()) add("New game", [&] { shell.game().start(); });
        shell.main_game().add_menu_rows(page);
        add("Scores", [&shell, table] { open_scores(shell, table); });
        add("Settings", [&] { open_page(shell, settings_page(shell)); });
        add("Help", [&] { shell.main_game().open_help(); });
        add("Quit", [&] { shell.quit(); });
        return page;
    };
    open_page(shell, items, focus == Focus::on_cards ? 0 : count);
}

}  // namespace snake3d::shell
