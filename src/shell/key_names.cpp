#include "snake3d/shell/key_names.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::shell {

std::string KeyNames::of(const base::Action& action) const {
    if (for_gamepad && !pad_name(action).empty()) return std::string(pad_name(action));
    const auto is_in_force = [&](const base::Action& each) {
        return base::action::is_common(each) || is_among(each, game_actions);
    };
    for (const base::Key key : keyboard.keys_of(action)) {
        const std::vector<base::Action> meanings = keyboard.meanings_of(key);
        const auto own = std::ranges::find(meanings, action);
        const bool is_taken = own != meanings.end() && is_in_force(action) &&
                              std::any_of(meanings.begin(), own, is_in_force);
        if (!is_taken) return keyboard.name_of(key);
    }
    return {};
}

ui::Hint KeyNames::hint(const std::vector<base::Action>& actions, std::string text) const {
    ui::Hint hint{.text = std::move(text)};
    for (const base::Action& action : actions) {
        std::string key = of(action);
        if (key.empty() || (!hint.keys.empty() && hint.keys.back() == key)) continue;
        hint.keys.push_back(std::move(key));
    }
    if (actions.size() == 1) hint.action = actions.front();
    return hint.action || !hint.keys.empty() ? hint : ui::Hint{};
}

}  // namespace snake3d::shell
