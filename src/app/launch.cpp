#include "snake3d/app/launch.hpp"

#include <random>

namespace snake3d::app {

store::GameChoice with_options(store::GameChoice choice, const Launch& launch) {
    const bool asks_for_snake = launch.mode || launch.level || launch.size || launch.speed ||
                                launch.players || launch.rivals || launch.strength ||
                                launch.autopilot || launch.record;
    choice.kind = launch.kind.value_or(asks_for_snake ? core::GameKind::snake : choice.kind);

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

store::Settings with_options(store::Settings settings, const Launch& launch) {
    settings.game = with_options(settings.game, launch);
    if (launch.window) settings.window = launch.window;
    if (launch.window || launch.fullscreen) settings.fullscreen = launch.fullscreen;
    if (launch.quality) settings.quality = launch.quality;
    if (launch.mute) settings.muted = true;
    return settings;
}

core::Seed seed_for(const Launch& launch) {
    return launch.seed ? *launch.seed : std::random_device()();
}

}  // namespace snake3d::app
