
#include "snake3d/base/text.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using ui::MenuPage;

MenuPage key_list(const Controls& controls) {
    using namespace base::action;
    std::vector<HelpRow> rows;
    for (const auto& game : controls.games.all) {
        rows.insert(rows.end(), game->info.help.begin(), game->info.help.end());
    }
    rows.insert(
        rows.end(),
        {{N_("Pause"), {primary, base::action::pause}, N_("Any arrow goes on. Gamepad: Start.")},
         {N_("New round"), {new_round}, N_("The score so far is ranked.")},
         {N_("Fly the camera"),
          {flight.begin(), flight.end()},
          N_("Drag the mouse to look around; the wheel zooms. Gamepad: right stick.")},
         {N_("Next view, reset"), {next_view, reset_camera}, N_("Classic, top or chase.")}});
    for (const base::Action& action : anywhere) rows.push_back({action.label, {action}});

    MenuPage page{tr("All the keys")};
    for (const HelpRow& row : rows) {
        const KeyNames names{controls.keyboard(), controls.key_names().game_actions};
        std::vector<std::string> keys;
        for (const ui::KeyCap& key : names.hint(row.actions, "").keys) keys.push_back(key.text);
        page.items.push_back({tr(row.label), base::joined(keys, "  "), tr(row.note)});
    }
    return page;
}

}  // namespace

std::vector<ui::MenuItem> cards_of(Services& services) {
    MenuPage extras{.title = tr("Extras"), .columns = 2};
    for (const auto& game : std::span(services.games.all).subspan(1)) {
        extras.items.push_back({.label = tr(game->info.title),
                                .note = tr(game->info.note),
                                .picture = game->info.picture,
                                .choose = [&services, &chosen = *game] {
                                    services.remember(chosen);
                                    chosen.start();
                                }});
        ++extras.tiles;
    }
    std::vector<ui::MenuItem> cards = services.games.main().cards();
    cards.push_back(
        {.label = extras.title,
         .note = tr("Other games, on the side."),
         .picture = extras.items.front().picture,
         .choose = [&services, extras] { services.menus.open([extras] { return extras; }); }});
    for (int i = 0; i < std::ssize(cards); ++i) cards[i].shortcut = static_cast<base::Key>('1' + i);
    return cards;
}

void open_key_list(const Menus& menus, const Controls& controls) {
    menus.open([&controls] { return key_list(controls); });
}

void open_main_menu(Services& services, const save::TableId& table, Focus focus) {
    services.feedback.play({base::Sound::menu_choose});
    services.store.refresh();
    const std::vector<ui::MenuItem> cards = cards_of(services);
    const int count = static_cast<int>(cards.size());
    const auto items = [&services, table, cards, count] {
        MenuPage page{"snake3d", cards, count, count};
        const auto add = [&](const std::string& label, std::function<void()> choose) {
            page.items.push_back({.label = label, .choose = std::move(choose)});
        };
        add(tr("Continue"), [&] { services.screens.close_menus(); });
        if (services.games.current != &services.games.main())
            add(tr("New game"), [&] { services.games.current->start(); });
        services.games.main().add_menu_rows(page);
        add(tr("Scores"), [&services, table] { open_scores(services, table); });
        add(tr("Settings"), [&] {
            services.menus.open(
                settings_page(services.menus, services.settings, services.controls));
        });
        add(tr("Help"), [&] { services.games.main().open_help(); });
        add(tr("Quit"), [&] { services.screens.quit(); });
        return page;
    };
    services.menus.open(items, focus == Focus::on_cards ? 0 : count);
}

}  // namespace snake3d::shell
