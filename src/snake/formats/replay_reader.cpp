#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "replay_format.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::snake {
namespace {

using base::Field;

constexpr int max_tokens = 10'000;  // Far above what the largest level needs.

[[noreturn]] void past_limit(std::size_t limit, std::string_view unit) {
    throw base::BadJson(fmt::format("is past the limit of {} {}", limit, unit));
}

Spot point_from(const Field& json) {
    return {json["x"].number(), json["y"].number()};
}

Level level_from(const Field& json, base::Size size) {
    const Field title = json["title"];
    title.require(title.text().size() <= std::size_t{4} * max_title_length, "shorter");
    Level level{.title = base::printable(title.text()), .size = size};

    const Field walls = json["walls"];
    const std::vector<Field> rows = walls.items();
    walls.require(std::ssize(rows) == size.height, "as many rows as the board is high");
    for (int y = 0; y < size.height; ++y) {
        const std::string_view row = rows[y].text();
        walls.require(std::ssize(row) == size.width && row.find_first_not_of("#.") == row.npos,
                      "rows of # and . as wide as the board");
        for (int x = 0; x < size.width; ++x) {
            if (row[x] == '#') level.walls.push_back({x, y});
        }
    }
    for (const Field& start : json["starts"].items()) {
        level.starts.push_back(
            {point_from(start), start["heading"].one_of<Heading>(heading_names)});
    }
    for (const Field& portal : json["portals"].items()) {
        level.portals.push_back({point_from(portal), point_from(portal["exit"]),
                                 portal["span"].number(), portal["two_way"].flag(),
                                 portal["label"].number()});
    }
    return level;
}

Setup setup_from(const Field& json) {
    Setup setup{.seed = json["seed"].natural()};
    for (const Option& option : options()) {
        // The file holds these two in full.
        if (option.name != "size" && option.name != "level") option.read(json[option.name], setup);
    }
    setup.size = {json["width"].number(0, max_side), json["height"].number(0, max_side)};
    setup.one_food = setup.snake_count() > 1;
    if (!json["level"].is_null()) setup.level = level_from(json["level"], setup.size);
    return setup;
}

base::Status claim_from(const Field& file) {
    base::Status claim;
    if (!file["result"].is_null()) {
        claim.result = file["result"].one_of<base::Result>(base::result_names);
    }
    for (const Field& score : file["scores"].items()) claim.scores.push_back(score.number());
    file["scores"].require(std::ssize(claim.scores) <= max_snakes, "one number for each snake");
    return claim;
}

std::string outcome(const base::Status& status, int steps) {
    return fmt::format("\"{}\" with scores [{}] after {} steps",
                       status.result ? base::name(*status.result) : "unfinished",
                       fmt::join(status.scores, ","), steps);
}

Replay replay_from(std::string_view text) {
    if (text.size() > max_replay_bytes) past_limit(max_replay_bytes >> 20, "MB");
    const base::Json json = base::parse_json(text, {replay_version, max_tokens});
    if (!json.contains("format") || json["format"] != replay_format) {
        throw std::runtime_error(
            fmt::format("this is not a replay: its \"format\" is not \"{}\"", replay_format));
    }
    const Field file(json, "replay");
    file["version"].require(file["version"].number() >= 1, "at least 1");
    if (file["steps"].natural() > max_replay_steps) past_limit(max_replay_steps, "steps");
    const int steps = file["steps"].number();

    Replay replay{Timeline(setup_from(file["setup"])), claim_from(file), file["assisted"].flag()};
    std::vector<std::string_view> turns;
    for (const Field& item : file["turns"].items()) turns.push_back(item.text());
    file["turns"].require(std::ssize(turns) == replay.timeline.setup().snake_count(),
                          "one text for each snake");
    read_turns(turns, steps, replay.timeline);

    const Game end = replay.timeline.game_at(steps);
    if (end.steps() != steps || end.status() != replay.claimed) {
        throw std::runtime_error(fmt::format(
            "the replay does not reach the result it claims: it claims {}, but gives {}",
            outcome(replay.claimed, steps), outcome(end.status(), end.steps())));
    }
    return replay;
}

}  // namespace

Replay read_replay(std::string_view text) {
    try {
        return replay_from(text);
    } catch (const base::NewerVersion& error) {
        throw base::NewerVersion(fmt::format("the replay {}", error.what()));
    } catch (const base::BadJson& error) {
        throw std::runtime_error(fmt::format("the replay {}", error.what()));
    } catch (const base::BadValue& error) {
        throw std::runtime_error(fmt::format("the replay is malformed: {}", error.what()));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("the replay is malformed: {}", error.what()));
    }
}

bool looks_like_replay(std::string_view text) {
    const auto skip = [&](std::size_t count) { text.remove_prefix(std::min(count, text.size())); };
    constexpr std::string_view blanks = " \t\r\n";
    if (text.starts_with("\xEF\xBB\xBF")) skip(3);
    skip(text.find_first_not_of(blanks));
    if (!text.starts_with('{')) return false;

    // A title may start with a brace too, but the row below it has none of JSON's punctuation.
    skip(text.find_first_of("\r\n"));
    skip(text.find_first_not_of(blanks));
    const std::string_view second_line = text.substr(0, text.find_first_of("\r\n"));
    return text.empty() || second_line.find_first_of("\"{}[]:") != std::string_view::npos;
}

}  // namespace snake3d::snake
