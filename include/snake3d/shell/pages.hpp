// The pages of the menu that every game shares.
#pragma once

#include <vector>

#include "snake3d/shell/shell.hpp"

namespace snake3d::shell {

enum class Focus : std::uint8_t { on_continue, on_cards };

/// `table` is the one that the Scores page opens on.
void open_main_menu(Shell& shell, const save::TableId& table, Focus focus = Focus::on_continue);

/// The main game's own cards, then one for all the other games.
std::vector<ui::MenuItem> cards_of(Shell& shell);

void open_scores(Shell& shell, const save::TableId& first);
void open_key_list(Shell& shell);
ui::Page settings_page(Shell& shell);

enum class KeySlot : std::uint8_t { first, second };
ui::Page keys_page(Shell& shell, KeySlot slot);

}  // namespace snake3d::shell
