// The pages of the menu that every game shares.
#pragma once

#include "snake3d/shell/shell.hpp"

namespace snake3d::shell {

/// `table` is the one that the Scores page opens on.
void open_main_menu(Shell& shell, const save::TableId& table);

ui::Page settings_page(Shell& shell);

enum class KeySlot : std::uint8_t { first, second };
ui::Page keys_page(Shell& shell, KeySlot slot);

}  // namespace snake3d::shell
