#include "snake3d/app/files.hpp"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>

#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"

namespace snake3d::app {
namespace {

using std::filesystem::path;

template <class Read>
auto read_named(const path& file, std::size_t limit, Read read) {
    const std::string text = save::read_file(file, limit);
    try {
        return read(text);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(base::to_utf8(file) + ": " + error.what());
    }
}

snake::Level read_level_file(const path& file) {
    snake::Level level = read_named(file, snake::max_level_bytes, snake::read_level);
    if (level.title.empty()) level.title = base::printable(base::to_utf8(file.stem()));
    return level;
}

/// Looks only at the start, so that a huge file is refused as a level without being read.
bool is_replay_file(const path& file) {
    std::error_code error;
    if (!is_regular_file(file, error)) return false;
    std::string start(4096, ' ');
    std::ifstream stream(file, std::ios::binary);
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    return snake::looks_like_replay(start);
}

std::string company_of(const snake::Setup& setup) {
    std::string company = setup.players > 1 ? fmt::format("{} players", setup.players) : "";
    if (setup.rivals == 0) return company;
    return fmt::format("{}{}{} {} rival{}", company, company.empty() ? "" : ", ", setup.rivals,
                       setup.strength == snake::Strength::hard ? "hard" : "easy",
                       setup.rivals > 1 ? "s" : "");
}

}  // namespace

LevelOrReplay load_file(const path& file) {
    if (is_replay_file(file)) return load_replay(file);
    return read_level_file(file);
}

snake::Replay load_replay(const path& file) {
    return read_named(file, snake::max_replay_bytes, snake::read_replay);
}

snake::Level load_level(const std::string& name_or_file) {
    if (auto level = snake::builtin_level(name_or_file)) return *level;
    const path file = base::to_path(name_or_file);
    if (!save::is_missing(file)) return read_level_file(file);

    std::string names;
    for (const auto& level : snake::builtin_levels()) names += ' ' + level.name;
    throw std::runtime_error(fmt::format(
        "there is no level file or built-in maze named {}; the mazes are:{}", name_or_file, names));
}

snake::Setup setup_of(const save::GameChoice& choice, base::Seed seed) {
    snake::Setup setup = choice.mode == snake::Mode::maze ? setup_for(load_level(choice.level))
                                                          : setup_for(choice.mode);
    setup.size = choice.size.value_or(setup.size);
    setup.speed = choice.speed;
    setup.seed = seed;
    setup.players = choice.players;
    setup.rivals = choice.rivals;
    setup.strength = choice.strength;
    validate(setup);
    return setup;
}

save::TableKey table_of(const snake::Setup& setup) {
    return {.board = setup.level ? setup.level->title : std::string(name(setup.mode)),
            .level_id = setup.level ? level_id(*setup.level) : "",
            .size = setup.size,
            .speed = setup.speed == preset(setup.mode).rules.speed ? std::nullopt : setup.speed,
            .company = company_of(setup)};
}

}  // namespace snake3d::app
