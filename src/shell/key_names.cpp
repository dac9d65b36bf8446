#include "snake3d/shell/key_names.hpp"

#include "snake3d/base/text.hpp"
#include "snake3d/scene/font.hpp"
#include "snake3d/shell/input.hpp"

namespace snake3d::shell {

std::string KeyNames::of(const base::Action& action) const {
    if (for_gamepad && !pad_name(action).empty()) return std::string(pad_name(action));
    const base::Key key = keys.key_of(action);
    std::u32string letters = base::decode(local && key < base::Key::escape ? local(key) : "");
    if (letters.size() != 1 || !scene::has_glyph(letters[0])) return name(key);
    if (letters[0] >= U'a' && letters[0] <= U'z') letters[0] -= U'a' - U'A';
    return base::encode(letters);
}

ui::Hint KeyNames::hint(const std::vector<base::Action>& actions, std::string text) const {
    ui::Hint hint{.text = std::move(text)};
    for (const base::Action& action : actions) {
        std::string key = of(action);
        if (hint.keys.empty() || hint.keys.back() != key) hint.keys.push_back(std::move(key));
    }
    if (actions.size() == 1) hint.action = actions.front();
    return hint;
}

}  // namespace snake3d::shell
