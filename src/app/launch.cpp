#include "snake3d/app/launch.hpp"

#include <algorithm>
#include <random>

namespace snake3d::app {

save::GameChoice alone(save::GameChoice choice) {
    choice.players = 1;
    choice.rivals = 0;
    return choice;
}

save::GameChoice with_options(save::GameChoice choice, const Launch& launch) {
    const bool asks_for_snake = launch.mode || launch.level || launch.size || launch.speed ||
                                launch.players || launch.rivals || launch.strength ||
                                launch.autopilot || launch.record;
    choice.kind = launch.kind.value_or(asks_for_snake ? base::GameKind::snake : choice.kind);

    const snake::Mode mode = launch.level ? snake::Mode::maze : launch.mode.value_or(choice.mode);
    if (mode != choice.mode || launch.level) choice.size.reset();
    choice.mode = mode;
    if (launch.level) choice.level = *launch.level;
    if (launch.size) choice.size = launch.size;
    if (launch.speed) choice.speed = launch.speed;
    choice.players = launch.players.value_or(choice.players);
    choice.rivals = launch.rivals.value_or(choice.rivals);
    choice.strength = launch.strength.value_or(choice.strength);
    return choice;
}

save::Settings with_options(save::Settings settings, const Launch& launch) {
    settings.game = with_options(settings.game, launch);
    if (launch.window) settings.window = launch.window;
    if (launch.window || launch.fullscreen) settings.fullscreen = launch.fullscreen;
    if (launch.quality) settings.quality = launch.quality;
    if (launch.mute) settings.muted = true;
    return settings;
}

save::GameChoice without_options(const save::GameChoice& chosen, const save::GameChoice& offered,
                                 save::GameChoice saved) {
    using save::GameChoice;
    const auto take_if_changed = [&](auto... fields) {
        if (((chosen.*fields != offered.*fields) || ...)) ((saved.*fields = chosen.*fields), ...);
    };
    take_if_changed(&GameChoice::kind);
    take_if_changed(&GameChoice::speed);
    take_if_changed(&GameChoice::players);
    take_if_changed(&GameChoice::rivals);
    take_if_changed(&GameChoice::strength);

    // A size belongs to its board.
    const snake::Mode saved_mode = saved.mode;
    take_if_changed(&GameChoice::mode, &GameChoice::level);
    if (saved.mode != saved_mode || saved.mode == snake::Mode::maze) saved.size.reset();
    if (saved.mode == chosen.mode && (chosen.size != offered.size || chosen.mode != offered.mode)) {
        saved.size = chosen.size;
    }

    if (saved.mode == snake::Mode::cube) return alone(saved);
    saved.rivals = std::min(saved.rivals, snake::max_snakes - saved.players);
    return saved;
}

base::Seed seed_for(const Launch& launch) {
    return launch.seed ? *launch.seed : std::random_device()();
}

}  // namespace snake3d::app
