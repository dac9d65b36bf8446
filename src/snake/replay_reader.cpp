#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "replay_format.hpp"
#include "snake3d/core/text.hpp"
#include "snake3d/snake/replay.hpp"

namespace snake3d::snake {
namespace {

using Json = nlohmann::json;

// Both are far above what the largest level needs.
constexpr int max_depth = 16;
constexpr int max_tokens = 10'000;

[[noreturn]] void malformed(std::string_view cause) {
    throw std::runtime_error(fmt::format("the replay is malformed: {}", cause));
}

[[noreturn]] void past_limit(std::size_t limit, std::string_view unit) {
    throw std::runtime_error(fmt::format("the replay is past the limit of {} {}", limit, unit));
}

/// A value in the file, which complains under its key when it is not what it should be.
class Field {
public:
    Field(const Json& value, const char* key) : value_(&value), key_(key) {}

    void require(bool condition, std::string_view what) const {
        if (!condition) malformed(fmt::format("\"{}\" must be {}", key_, what));
    }

    Field operator[](const char* key) const {
        if (!value_->contains(key)) malformed(fmt::format("\"{}\" is missing", key));
        return {value_->at(key), key};
    }

    bool is_null() const { return value_->is_null(); }

    std::uint64_t natural() const {
        require(value_->is_number_unsigned(), "a whole number, not negative or huge");
        return value_->get<std::uint64_t>();
    }

    int number(int most = std::numeric_limits<int>::max()) const {
        require(natural() <= static_cast<std::uint64_t>(most), fmt::format("at most {}", most));
        return static_cast<int>(natural());
    }

    core::Point point() const { return {(*this)["x"].number(), (*this)["y"].number()}; }

    bool flag() const {
        require(value_->is_boolean(), "true or false");
        return value_->get<bool>();
    }

    std::string_view text() const {
        require(value_->is_string(), "text");
        return value_->get_ref<const std::string&>();
    }

    /// The index of this word among `words`.
    template <class Words>
    int one_of(const Words& words) const {
        const auto found = std::ranges::find(words, text());
        require(found != words.end(), fmt::format("one of {}", fmt::join(words, ", ")));
        return static_cast<int>(found - words.begin());
    }

    std::vector<Field> items() const {
        require(value_->is_array(), "a list");
        std::vector<Field> fields;
        for (const Json& item : *value_) fields.emplace_back(item, key_);
        return fields;
    }

private:
    const Json* value_;
    const char* key_;
};

/// Stops at a newer version or at a limit, before the rest of the file can cost time or memory.
Json parse(std::string_view text) {
    int tokens = 0;
    bool at_version = false;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth > max_depth) past_limit(max_depth, "levels of nesting");
        if (++tokens > max_tokens) past_limit(max_tokens, "keys and values");
        if (at_version && value.is_number() && value.get<double>() > replay_version) {
            throw NewerReplay(fmt::format(
                "the replay is from a newer version of the game: its format is {}, and this one "
                "reads up to {}",
                value.dump(), replay_version));
        }
        at_version = depth == 1 && event == Json::parse_event_t::key && value == "version";
        return true;
    };
    try {
        return Json::parse(text, watch);
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) throw std::runtime_error("the replay is cut short");
        malformed(fmt::format("it is not JSON at byte {}", error.byte));
    } catch (const Json::out_of_range&) {
        malformed("it holds a number that is too large");
    }
}

Level level_from(const Field& json, core::Size size) {
    const Field title = json["title"];
    title.require(title.text().size() <= std::size_t{4} * max_title_length, "shorter");
    Level level{.title = core::printable(title.text()), .size = size};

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
            {start.point(), all_headings[start["heading"].one_of(heading_names)]});
    }
    for (const Field& portal : json["portals"].items()) {
        level.portals.push_back({portal.point(), portal["exit"].point(), portal["span"].number(),
                                 portal["two_way"].flag(), portal["label"].number()});
    }
    return level;
}

Timeline timeline_from(const Field& json) {
    const auto mode = mode_named(json["mode"].text());
    json["mode"].require(mode.has_value(), "one of the game's modes");
    Setup setup = setup_for(mode.value());
    setup.size = {json["width"].number(max_side), json["height"].number(max_side)};
    if (!json["speed"].is_null()) setup.speed = json["speed"].number();
    setup.seed = json["seed"].natural();
    setup.players = json["players"].number();
    setup.rivals = json["rivals"].number();
    setup.strength = static_cast<Strength>(json["strength"].one_of(strength_names));
    if (!json["level"].is_null()) setup.level = level_from(json["level"], setup.size);
    try {
        return Timeline(std::move(setup));
    } catch (const std::invalid_argument& error) {
        malformed(error.what());
    }
}

core::Status claim_from(const Field& file) {
    using enum core::Result;
    constexpr std::array results{wall, self, rival, won};
    std::array<std::string_view, results.size()> names;
    std::ranges::transform(results, names.begin(), [](auto result) { return core::name(result); });

    core::Status claim;
    if (!file["result"].is_null()) claim.result = results[file["result"].one_of(names)];
    for (const Field& score : file["scores"].items()) claim.scores.push_back(score.number());
    file["scores"].require(std::ssize(claim.scores) <= max_snakes, "one number for each snake");
    return claim;
}

std::string outcome(const core::Status& status, int steps) {
    return fmt::format("\"{}\" with scores [{}] after {} steps",
                       status.result ? core::name(*status.result) : "unfinished",
                       fmt::join(status.scores, ","), steps);
}

}  // namespace

Replay read_replay(std::string_view text) {
    if (text.size() > max_replay_bytes) past_limit(max_replay_bytes >> 20, "MB");
    const Json json = parse(text);
    if (!json.contains("format") || json["format"] != replay_format) {
        throw std::runtime_error(
            fmt::format("this is not a replay: its \"format\" is not \"{}\"", replay_format));
    }
    const Field file(json, "replay");
    file["version"].require(file["version"].number() >= 1, "at least 1");
    if (file["steps"].natural() > max_replay_steps) past_limit(max_replay_steps, "steps");
    const int steps = file["steps"].number();

    Replay replay{timeline_from(file["setup"]), claim_from(file), file["assisted"].flag()};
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
