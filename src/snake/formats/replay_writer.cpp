#include "replay_format.hpp"
#include "snake3d/base/json.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "snake3d/snake/options/option_json.hpp"

namespace snake3d::snake {
namespace {

// Ordered, so that the version comes before anything whose meaning depends on it.
using Json = base::OrderedJson;

Json setup_json(const Setup& setup) {
    Json json = to_json(options_of(setup));
    json.erase("size");
    json.update({{"width", setup.size.width},
                 {"height", setup.size.height},
                 {"seed", setup.seed},
                 {"level", setup.level ? level_json(*setup.level) : Json()}});
    if (setup.one_food) json["one_food"] = true;
    if (setup.food_in_dead_ends) json["food_in_dead_ends"] = true;
    return json;
}

}  // namespace

std::string write_setup(const Setup& setup) {
    const std::string text = base::to_text(
        {{"format", replay_format}, {"version", replay_version}, {"setup", setup_json(setup)}}, 1);
    return text.substr(0, text.rfind("\n}")) + ',';
}

std::string write_play(const Replay& replay) {
    const auto& [timeline, claimed, assisted] = replay;
    Json file{{"result", claimed.result ? Json(base::name(*claimed.result)) : Json()},
              {"scores", claimed.scores},
              {"steps", timeline.size()},
              {"assisted", assisted}};
    for (int snake = 0; snake < timeline.setup().snake_count(); ++snake) {
        file["turns"].push_back(write_turns(timeline, snake));
    }
    return base::to_text(file, 1).substr(1);
}

}  // namespace snake3d::snake
