#include <fmt/format.h>

#include <algorithm>

#include "snake3d/shell/pages.hpp"
#include "snake3d/shell/shell.hpp"

namespace snake3d::shell {
namespace {

using base::Action;
using base::Key;

/// Null for an action of every game.
const Game* game_of(const Shell& shell, const Action& action) {
    for (const auto& game : shell.games()) {
        if (is_among(action, game->info.actions)) return game.get();
    }
    return nullptr;
}

/// Another action that has that key too, and can be wanted at the same time.
std::optional<Action> clash_of(const Shell& shell, const Action& action, Key key) {
    if (action == base::action::quit) return std::nullopt;
    const Keyboard keyboard = shell.keyboard();
    const Game* own = game_of(shell, action);
    for (const Action& other : keyboard.meanings_of(key)) {
        const Game* others = game_of(shell, other);
        // A game may borrow a common action's second key, or a default one, as Tank does A and D.
        const Action& common = own == nullptr ? action : other;
        const Keys keys = keyboard.keys_of(common);
        const bool is_lent =
            (keys.size() == 2 && keys.back() == key) || action.default_key == other.default_key;
        const bool apart = own != others && ((own != nullptr && others != nullptr) || is_lent);
        if (other != action && !apart) return other;
    }
    return std::nullopt;
}

ui::MenuItem key_item(Shell& shell, const Action& action, KeySlot slot) {
    const bool second = slot == KeySlot::second;
    ui::MenuItem item{.label = std::string(action.label),
                      .value = "None",
                      .note = second ? "Choose it, then press a key. The same key again removes it."
                                     : "Choose it, then press the new key."};
    item.take_key = [&shell, action, second](Key key) {
        if (key == Key::escape && action != base::action::menu) return;
        Bindings keys = shell.settings().keys;
        if (second) {
            keys.set(action,
                     shell.keyboard().keys_of(action));  // Its letter's place, if it has one.
            keys.bind_second(action, key);
        } else {
            keys.bind(action, key);
        }
        shell.change([&](Settings& settings) { settings.keys = keys; });
    };

    const Keys keys = shell.keyboard().keys_of(action);
    if (keys.size() < (second ? 2U : 1U)) return item;
    const Key key = second ? keys.back() : keys.front();
    item.value = shell.keyboard().name_of(key);
    if (const auto other = clash_of(shell, action, key)) {
        item.note = fmt::format("{} is also the key for: {}.", item.value, other->label);
        item.value += "  (clash)";
        item.warns = true;
    }
    return item;
}

}  // namespace

ui::Page keys_page(Shell& shell, KeySlot slot) {
    return [&shell, slot] {
        std::vector<Action> actions(shell.actions().begin(), shell.actions().end());
        std::stable_partition(actions.begin(), actions.end(), [](const Action& each) {
            return is_among(each, base::action::play);
        });
        ui::MenuPage page{slot == KeySlot::first ? "Keys" : "Extra keys"};
        for (const Action& action : actions) page.items.push_back(key_item(shell, action, slot));
        page.items.push_back({.label = "Restore the default keys", .choose = [&shell] {
                                  shell.change([](Settings& settings) { settings.keys = {}; });
                              }});
        return page;
    };
}

}  // namespace snake3d::shell
