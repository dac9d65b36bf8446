
#include <algorithm>

#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using base::Action;
using base::Key;

/// Null for an action of every game.
const GameModule* game_of(const Games& games, const Action& action) {
    for (const auto& game : games.all) {
        if (is_among(action, game->info.actions)) return game.get();
    }
    return nullptr;
}

/// Another action that has that key too, and can be wanted at the same time.
std::optional<Action> clash_of(const Controls& controls, const Action& action, Key key) {
    if (action == base::action::quit) return std::nullopt;
    const Keyboard keyboard = controls.keyboard();
    const GameModule* own = game_of(controls.games, action);
    for (const Action& other : keyboard.meanings_of(key)) {
        const GameModule* others = game_of(controls.games, other);
        // A game may borrow a common action's second key, or a default one, as Tank does A and D.
        const Action& common = own == nullptr ? action : other;
        const Keys keys = keyboard.keys_of(common);
        const bool is_lent =
            (keys.size() > 1 && keys.front() != key) || action.default_key == other.default_key;
        const bool apart = own != others && ((own != nullptr && others != nullptr) || is_lent);
        if (other != action && !apart) return other;
    }
    return std::nullopt;
}

ui::MenuItem key_item(Preferences& settings, const Controls& controls, const Action& action,
                      KeySlot slot) {
    const bool second = slot == KeySlot::second;
    ui::MenuItem item{
        .label = tr(action.label),
        .value = tr("None"),
        .note = second ? tr("Choose it, then press a key. The same key again removes it.")
                       : tr("Choose it, then press the new key.")};
    item.take_key = [&settings, &controls, action, second](Key key) {
        if (key == Key::escape && action != base::action::menu) return;
        Bindings keys = settings->keys;
        if (second) {
            // It keeps its letter's place, if it has one.
            if (action.default_is != base::DefaultIs::place)
                keys.set(action, controls.keyboard().keys_of(action));
            keys.bind_second(action, key);
        } else {
            keys.bind(action, key);
        }
        settings.change([&](Settings& changed) { changed.keys = keys; });
    };

    // What WASD steering adds is no extra key of the player's, and cannot be removed here.
    const bool steers = is_among(action, base::action::arrows);
    const Keys keys =
        steers ? settings->keys.own_keys_of(action) : controls.keyboard().keys_of(action);
    if (keys.size() < (second ? 2U : 1U)) return item;
    const Key key = keys[second ? 1 : 0];
    item.value = tr_data(controls.keyboard().name_of(key));
    if (const auto other = clash_of(controls, action, key)) {
        item.note = tr("{key} is also the key for: {action}.",
                       {{"key", item.value}, {"action", tr(other->label)}});
        item.value = tr("{key}  (clash)", {{"key", item.value}});
        item.warns = true;
    }
    return item;
}

}  // namespace

ui::Page keys_page(Preferences& settings, const Controls& controls, KeySlot slot) {
    return [&settings, &controls, slot] {
        std::vector<Action> actions = controls.actions;
        std::stable_partition(actions.begin(), actions.end(), [](const Action& each) {
            return is_among(each, base::action::play);
        });
        ui::MenuPage page{slot == KeySlot::first ? tr("Keys") : tr("Extra keys")};
        for (const Action& action : actions)
            page.items.push_back(key_item(settings, controls, action, slot));
        page.items.push_back({.label = tr("Restore the default keys"), .choose = [&settings] {
                                  settings.change([](Settings& changed) { changed.keys = {}; });
                              }});
        return page;
    };
}

}  // namespace snake3d::shell
