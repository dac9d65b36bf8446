// Which keys the player has chosen. A key is a place on the keyboard.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "snake3d/base/action.hpp"

namespace snake3d::shell {

using Keys = std::vector<base::Key>;

Keys default_keys_of(const base::Action& action);

class Bindings {
public:
    /// As the player has bound them: one or two.
    Keys own_keys_of(const base::Action& action) const;
    /// Those, as WASD steering changes them.
    Keys keys_of(const base::Action& action) const;
    base::Key key_of(const base::Action& action) const { return own_keys_of(action).front(); }
    bool is_default(const base::Action& action) const { return !changed_.contains(action.name); }

    /// No keys means the default ones.
    void set(const base::Action& action, Keys keys);
    void bind(const base::Action& action, base::Key first);
    /// Naming one of its keys again leaves it with the first alone.
    void bind_second(const base::Action& action, base::Key second);

    /// The preset in which WASD steers too, and the camera moves over to TFGH. It takes no
    /// key that the player has given another job.
    bool wasd_steers() const;
    void set_wasd_steers(bool steers);
    bool has_preset() const { return has_preset_; }

    bool operator==(const Bindings&) const = default;

private:
    bool has_another_job(base::Key key, const base::Action& than) const;
    bool steers_by_own_keys() const;

    bool has_preset_ = false;
    std::map<std::string, Keys, std::less<>> changed_;  // By their action's name.
};

}  // namespace snake3d::shell
