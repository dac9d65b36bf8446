#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <new>

#include "replay_format.hpp"
#include "snake3d/base/json.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "snake3d/snake/options/options.hpp"

namespace snake3d::snake {
namespace {

using base::Field;

constexpr int max_tokens = 10'000;  // Far above what the largest level needs.

Setup setup_from(const Field& json, int version) {
    Setup setup{.seed = json["seed"].natural()};
    for (const Option& option : options()) {
        const bool held_in_full = option.name == "size" || option.name == "level";
        const bool is_new =
            option.name == "twists" || option.name == "goal" || option.name == "land";
        if (held_in_full || (is_new && (version == 1 || !json.has(option.name)))) continue;
        option.read(json[option.name].typed(), setup);
    }
    const int longest = setup.mode == Mode::world ? max_world_side : max_side;
    setup.size = {json["width"].number(0, longest), json["height"].number(0, longest)};
    setup.one_food =
        version == 1 ? setup.snake_count() > 1 : json.has("one_food") && json["one_food"].flag();
    setup.food_in_dead_ends =
        setup.mode == Mode::maze &&
        (version < 3 || (json.has("food_in_dead_ends") && json["food_in_dead_ends"].flag()));
    if (!json["level"].is_null()) setup.level = level_from(json["level"], setup.size);
    return setup;
}

base::Status claim_from(const Field& file) {
    base::Status claim;
    if (!file["result"].is_null()) {
        claim.result = file["result"].one_of<base::Result>(base::result_names);
    }
    claim.scores = file["scores"].numbers();
    file["scores"].require(std::ssize(claim.scores) <= max_snakes, tr("one number for each snake"));
    return claim;
}

std::string outcome(const base::Status& status, int steps) {
    return tr_n("\"{result}\" with scores [{scores}] after {count} step",
                "\"{result}\" with scores [{scores}] after {count} steps", steps,
                {{"result", status.result ? base::name(*status.result) : "unfinished"},
                 {"scores", fmt::to_string(fmt::join(status.scores, ","))}});
}

using Report = std::function<void(int, int)>;

Game play_through(Timeline& timeline, const Report& report) {
    const int steps = timeline.size();
    const int stride = std::max(steps / 500, 20'000);
    for (int done = stride; done < steps && !timeline.game_at(done).over(); done += stride) {
        report(done, steps);
    }
    return timeline.game_at(steps);
}

bool names_the_format(std::string_view text) {
    return text.substr(0, 4096).find(fmt::format("\"{}\"", replay_format)) !=
           std::string_view::npos;
}

Replay replay_from(std::string_view text, const Report& report) {
    if (text.size() > max_replay_bytes) {
        throw std::runtime_error(
            tr("the replay is past the limit of {limit} MB", {{"limit", max_replay_bytes >> 20}}));
    }
    if (names_the_format(text) &&
        text.find_first_not_of("\xEF\xBB\xBF \t\r\n") != text.find_first_of("{/")) {
        throw std::runtime_error(
            tr("the replay has other text above its first '{'; remove that, or begin each of its "
               "lines with //"));
    }
    const base::Json json = base::parse_json(text, tr("the replay"), {replay_version, max_tokens});
    if (!json.contains("format") || json["format"] != replay_format) {
        throw std::runtime_error(tr("this is not a replay: its \"format\" is not \"{format}\"",
                                    {{"format", replay_format}}));
    }
    const Field file(json, "replay");
    const int version = file["version"].number();
    file["version"].require(version >= 1, tr("at least 1"));
    if (file["steps"].natural() > max_replay_steps) {
        throw std::runtime_error(
            tr("the replay is past the limit of {limit} steps", {{"limit", max_replay_steps}}));
    }
    const int steps = file["steps"].number();

    Replay replay{Timeline(setup_from(file["setup"], version)), claim_from(file),
                  file["assisted"].flag()};
    std::vector<std::string_view> turns;
    for (const Field& item : file["turns"].items()) turns.push_back(item.text());
    file["turns"].require(std::ssize(turns) == replay.timeline.setup().snake_count(),
                          tr("one text for each snake"));
    read_turns(turns, steps, replay.timeline);

    const Game end = play_through(replay.timeline, report);
    if (end.steps() != steps || end.status() != replay.claimed) {
        throw std::runtime_error(
            tr("the replay does not reach the result it claims: it claims {claim}, but gives "
               "{outcome}",
               {{"claim", outcome(replay.claimed, steps)},
                {"outcome", outcome(end.status(), end.steps())}}));
    }
    return replay;
}

}  // namespace

Replay read_replay(std::string_view text) {
    return read_replay_reporting(text, [](int, int) {});
}

Replay read_replay_reporting(std::string_view text, const Report& report) {
    try {
        return replay_from(text, report);
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(tr("there is not enough memory for a replay this long"));
    } catch (const base::BadValue& error) {
        throw std::runtime_error(tr("the replay is malformed: {cause}", {{"cause", error.what()}}));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(tr("the replay is malformed: {cause}", {{"cause", error.what()}}));
    }
}

bool looks_like_replay(std::string_view text) {
    if (names_the_format(text)) return true;
    const auto skip = [&](std::size_t count) { text.remove_prefix(std::min(count, text.size())); };
    constexpr std::string_view whitespace = " \t\r\n";
    if (text.starts_with("\xEF\xBB\xBF")) skip(3);
    skip(text.find_first_not_of(whitespace));
    if (!text.starts_with('{')) return false;

    // A title may start with a brace too, but the row below it has none of JSON's punctuation.
    skip(text.find_first_of("\r\n"));
    skip(text.find_first_not_of(whitespace));
    const std::string_view second_line = text.substr(0, text.find_first_of("\r\n"));
    return text.empty() || second_line.find_first_of("\"{}[]:") != std::string_view::npos;
}

}  // namespace snake3d::snake
