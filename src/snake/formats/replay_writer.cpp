#include "replay_format.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::snake {
namespace {

// Ordered, so that the version comes before anything whose meaning depends on it.
using Json = base::OrderedJson;

Json level_json(const Level& level) {
    std::vector<std::string> rows(level.size.height, std::string(level.size.width, '.'));
    for (const base::Point wall : level.walls) rows[wall.y][wall.x] = '#';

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
    Json json = options_of(setup);
    json.erase("size");
    json.update({{"width", setup.size.width},
                 {"height", setup.size.height},
                 {"seed", setup.seed},
                 {"level", setup.level ? level_json(*setup.level) : Json()}});
    return json;
}

}  // namespace

std::string write_replay(const Replay& replay) {
    const auto& [timeline, claimed, assisted] = replay;
    Json file{{"format", replay_format},
              {"version", replay_version},
              {"result", claimed.result ? Json(base::name(*claimed.result)) : Json()},
              {"scores", claimed.scores},
              {"steps", timeline.size()},
              {"assisted", assisted},
              {"setup", setup_json(timeline.setup())}};
    for (int snake = 0; snake < timeline.setup().snake_count(); ++snake) {
        file["turns"].push_back(write_turns(timeline, snake));
    }
    return base::to_text(file, 1);
}

}  // namespace snake3d::snake
