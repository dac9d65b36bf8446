#include "snake3d/shell/preferences.hpp"

#include "snake3d/base/json.hpp"

namespace snake3d::shell {

std::vector<std::string> Preferences::load(const Launch& launch,
                                           std::span<const base::Action> actions) {
    actions_ = actions;
    std::vector<std::string> complaints = read_settings(store_.settings(), actions_, saved_);
    in_force_ = saved_;
    if (launch.window) {
        in_force_.window = launch.window;
        in_force_.maximised = in_force_.fullscreen = false;
    }
    if (launch.quality) in_force_.quality = launch.quality;
    in_force_.fullscreen |= launch.fullscreen;
    in_force_.muted |= launch.muted;
    return complaints;
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const base::Json before = to_json(saved_, actions_);
    edit(in_force_);
    edit(saved_);
    store_.save_settings(before, to_json(saved_, actions_));
}

}  // namespace snake3d::shell
