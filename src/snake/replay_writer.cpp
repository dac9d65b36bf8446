#include <nlohmann/json.hpp>

#include "replay_format.hpp"
#include "snake3d/snake/replay.hpp"

namespace snake3d::snake {
namespace {

// Ordered, so that the version comes before anything whose meaning depends on it.
using Json = nlohmann::ordered_json;

Json level_json(const Level& level) {
    std::vector<std::string> rows(level.size.height, std::string(level.size.width, '.'));
    for (const core::Point wall : level.walls) rows[wall.y][wall.x] = '#';

    Json starts = Json::array();
    for (const Start& start : level.starts) {
        starts.push_back({{"x", start.head.x},
                          {"y", start.head.y},
                          {"heading", heading_names[static_cast<int>(start.heading)]}});
    }
    Json portals = Json::array();
    for (const Portal& portal : level.portals) {
        portals.push_back({{"x", portal.corner.x},
                           {"y", portal.corner.y},
                           {"exit", {{"x", portal.exit.x}, {"y", portal.exit.y}}},
                           {"span", portal.span},
                           {"two_way", portal.two_way},
                           {"label", portal.label}});
    }
    return {{"title", level.title}, {"walls", rows}, {"starts", starts}, {"portals", portals}};
}

Json setup_json(const Setup& setup) {
    return {{"mode", info(setup.mode).name},
            {"width", setup.size.width},
            {"height", setup.size.height},
            {"speed", setup.speed ? Json(*setup.speed) : Json()},
            {"seed", setup.seed},
            {"players", setup.players},
            {"rivals", setup.rivals},
            {"strength", strength_names[static_cast<int>(setup.strength)]},
            {"level", setup.level ? level_json(*setup.level) : Json()}};
}

}  // namespace

std::string write_replay(const Replay& replay) {
    const auto& [timeline, claimed, assisted] = replay;
    Json file{{"format", replay_format},
              {"version", replay_version},
              {"result", claimed.result ? Json(core::name(*claimed.result)) : Json()},
              {"scores", claimed.scores},
              {"steps", timeline.size()},
              {"assisted", assisted},
              {"setup", setup_json(timeline.setup())}};
    for (int snake = 0; snake < timeline.setup().snake_count(); ++snake) {
        file["turns"].push_back(write_turns(timeline, snake));
    }
    // A title may come from a file name that is not UTF-8.
    return file.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace snake3d::snake
