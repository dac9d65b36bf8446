// Any bytes are either refused or a level that can be played, recorded and read back.
#include <algorithm>

#include "snake3d/snake/formats/level_reader.hpp"
#include "verdict.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake3d;
    const auto level = test::try_reading(snake::read_level, data, size);
    if (!level) return 0;

    snake::Setup setup = snake::setup_for(*level);
    setup.players = std::min(snake::max_snakes, static_cast<int>(level->starts.size()));
    snake::Timeline timeline(setup);
    base::Random random(size);
    for (int i = 0; i < 40; ++i) timeline.push({snake::all_turns[random.below(3)]});
    const snake::Game end = timeline.game_at(timeline.size());
    timeline.truncate(end.steps());
    test::require_round_trip({timeline, end.status()});
    return 0;
}
