#include "snake3d/shell/key_names.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::shell {

ui::KeyCap KeyNames::of(const base::Action& action) const {
    constexpr std::array<glm::vec2, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const auto cap = [&](std::string text, auto control, auto control_of) {
        const auto& arrows = base::action::arrows;
        const auto way = std::ranges::find(arrows, control, control_of) - arrows.begin();
        return ui::KeyCap{std::move(text), way < std::ssize(ways) ? ways[way] : glm::vec2{0}};
    };
    if (for_gamepad && !pad_name(action).empty())
        return cap(pad_name(action), action.button, &base::Action::button);
    const auto is_in_force = [&](const base::Action& each) {
        return base::action::is_common(each) || is_among(each, game_actions);
    };
    for (const base::Key key : keyboard.keys_of(action)) {
        const std::vector<base::Action> meanings = keyboard.meanings_of(key);
        const auto own = std::ranges::find(meanings, action);
        const bool is_taken = own != meanings.end() && is_in_force(action) &&
                              std::any_of(meanings.begin(), own, is_in_force);
        if (!is_taken) return cap(tr_data(keyboard.name_of(key)), key, &base::Action::default_key);
    }
    return {};
}

ui::Hint KeyNames::hint(const std::vector<base::Action>& actions, std::string text) const {
    ui::Hint hint{.text = std::move(text)};
    for (const base::Action& action : actions) {
        ui::KeyCap key = of(action);
        if (key.text.empty() || (!hint.keys.empty() && hint.keys.back() == key)) continue;
        hint.keys.push_back(std::move(key));
    }
    if (actions.size() == 1) hint.action = actions.front();
    return hint.action || !hint.keys.empty() ? hint : ui::Hint{};
}

}  // namespace snake3d::shell
