#include "snake3d/app/key_names.hpp"

#include "snake3d/app/controls.hpp"
#include "snake3d/core/text.hpp"
#include "snake3d/scene/font.hpp"

namespace snake3d::app {

std::string KeyNames::of(core::Action action) const {
    if (for_gamepad && !pad_name(action).empty()) return std::string(pad_name(action));
    const core::Key key = keys[action];
    std::u32string letters = core::decode(local && key < core::Key::escape ? local(key) : "");
    if (letters.size() != 1 || !scene::has_glyph(letters[0])) return name(key);
    if (letters[0] >= U'a' && letters[0] <= U'z') letters[0] -= U'a' - U'A';
    return core::encode(letters);
}

view::Hint KeyNames::hint(std::initializer_list<core::Action> actions, std::string text) const {
    view::Hint hint{.text = std::move(text)};
    for (const core::Action action : actions) {
        std::string key = of(action);
        if (hint.keys.empty() || hint.keys.back() != key) hint.keys.push_back(std::move(key));
    }
    if (actions.size() == 1) hint.action = *actions.begin();
    return hint;
}

}  // namespace snake3d::app
