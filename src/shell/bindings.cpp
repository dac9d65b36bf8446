#include "snake3d/shell/bindings.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace snake3d::shell {
namespace {

using base::Action;
using base::Key;
namespace action = base::action;

/// One of WASD: what it steers, what it flies by default, and the key that then flies instead.
struct WasdKey {
    Action steer;
    Action fly;
    Key stand_in;
};

constexpr std::array wasd{WasdKey{action::up, action::camera_forward, Key{'T'}},
                          WasdKey{action::left, action::camera_left, Key{'F'}},
                          WasdKey{action::down, action::camera_back, Key{'G'}},
                          WasdKey{action::right, action::camera_right, Key{'H'}}};

Keys replaced(Keys keys, Key old_key, Key new_key) {
    std::ranges::replace(keys, old_key, new_key);
    return keys;
}

}  // namespace

Keys default_keys_of(const Action& action) {
    if (action.second_key) return {action.default_key, *action.second_key};
    return {action.default_key};
}

Keys Bindings::own_keys_of(const Action& action) const {
    const auto found = changed_.find(action.name);
    return found == changed_.end() ? default_keys_of(action) : found->second;
}

Keys Bindings::keys_of(const Action& action) const {
    Keys keys = own_keys_of(action);
    for (const auto& [steer, fly, stand_in] : wasd) {
        const Key letter = fly.default_key;
        if (!has_preset_ || (action != steer && action != fly)) continue;
        const bool is_bound_so = std::ranges::count(own_keys_of(steer), letter) > 0;
        if (!is_bound_so && has_another_job(letter, fly)) continue;
        if (action == steer && !is_bound_so) keys.push_back(letter);
        if (action == fly && !has_another_job(stand_in, fly))
            keys = replaced(keys, letter, stand_in);
        if (action == fly) std::erase(keys, letter);
    }
    return keys;
}

/// Quit, being a chord, shares its key.
bool Bindings::has_another_job(Key key, const Action& than) const {
    return std::ranges::any_of(changed_, [&](const auto& binding) {
        return binding.first != than.name && binding.first != action::quit.name &&
               std::ranges::count(binding.second, key) > 0;
    });
}

void Bindings::set(const Action& action, Keys keys) {
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    changed_.erase(std::string(action.name));
    if (!keys.empty() && keys != default_keys_of(action)) {
        changed_.emplace(action.name, std::move(keys));
    }
}

void Bindings::bind(const Action& action, Key first) {
    Keys keys = own_keys_of(action);
    keys.front() = first;
    set(action, keys);
}

void Bindings::bind_second(const Action& action, Key second) {
    const Keys keys = own_keys_of(action);
    set(action, {keys.front(), second == keys.back() ? keys.front() : second});
}

bool Bindings::wasd_steers() const {
    return has_preset_ || steers_by_own_keys();
}

/// As a player may bind them, and as version 2.0.0 stored the preset.
bool Bindings::steers_by_own_keys() const {
    return std::ranges::all_of(wasd, [&](const WasdKey& each) {
        return std::ranges::count(own_keys_of(each.steer), each.fly.default_key) > 0;
    });
}

void Bindings::set_wasd_steers(bool steers) {
    has_preset_ = steers;
    if (steers || !steers_by_own_keys()) return;
    for (const auto& [steer, fly, stand_in] : wasd) {
        const Key letter = fly.default_key;
        Keys keys = own_keys_of(steer);
        std::erase(keys, letter);

        set(steer, keys);
        set(fly, replaced(own_keys_of(fly), stand_in, letter));
    }
}

}  // namespace snake3d::shell
