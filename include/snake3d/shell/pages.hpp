// The pages of the menu that every game shares.
#pragma once

#include <vector>

#include "snake3d/shell/services.hpp"

namespace snake3d::shell {

enum class Focus : std::uint8_t { on_continue, on_cards };

/// `table` is the one that the Scores page opens on.
void open_main_menu(Services& services, const save::TableId& table,
                    Focus focus = Focus::on_continue);

/// The main game's own cards, then one for all the other games.
std::vector<ui::MenuItem> cards_of(Services& services);

void open_scores(Services& services, const save::TableId& first);
void open_key_list(const Menus& menus, const Controls& controls);
ui::Page settings_page(const Menus& menus, Preferences& settings, const Controls& controls);

enum class KeySlot : std::uint8_t { first, second };
ui::Page keys_page(Preferences& settings, const Controls& controls, KeySlot slot);

}  // namespace snake3d::shell
