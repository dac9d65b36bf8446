
#include <algorithm>
#include <map>
#include <sstream>

#include "snake3d/base/json.hpp"
#include "snake3d/base/translation.hpp"
#include "snake3d/save/document.hpp"
#include "snake3d/save/scores.hpp"

namespace snake3d::save {
namespace {

using base::Field;
using base::Json;

constexpr Format scores_format{.version = 3, .max_bytes = 32 << 20};
constexpr std::size_t max_tables = 5000;

void require_within_limit(std::size_t tables) {
    if (tables <= max_tables) return;
    throw std::runtime_error(
        tr("scores.json holds at most {limit} tables", {{"limit", max_tables}}));
}

/// Version 1 told tables apart by words from the screen, a level's title among them.
TableId table_id_from_version_1(const Field& json) {
    const std::string& board = json["board"].text();
    const std::string& level = json["level_id"].text();
    if (board.empty() && level.empty()) return {json["game"].text()};

    Json key{{"mode", level.empty() ? board : "maze"},
             {"size", base::to_json(json["size"].typed().size(0, 9999))}};
    if (!level.empty()) key["level"] = level;
    if (!json["speed"].is_null()) key["speed"] = json["speed"].number();
    const std::string& others = json["company"].text();  // Such as "2 players, 1 hard rival".
    std::istringstream words(others);
    std::string rest;
    for (int count = 0; words >> count && std::getline(words, rest, ',');) {
        key[rest == " players" ? "players" : "rivals"] = count;
    }
    if (others.find("hard") != std::string::npos) key["strength"] = "hard";
    return {json["game"].text(), key.dump(), level.empty() ? "" : board};
}

Json to_json(const Score& score) {
    return {{"score", score.points},  {"length", score.length}, {"date", score.date},
            {"replay", score.replay}, {"round", score.round},   {"splits", score.splits}};
}

Score score_from(const Field& json) {
    return {json["score"].number(),
            json["length"].number(),
            json["date"].text(),
            json["replay"].text(),
            json.has("round") ? json["round"].text() : "",
            json.has("splits") ? json["splits"].numbers() : std::vector<int>{}};
}

void read_tables(const Field& document, RecordReader& reader, Scores& scores) {
    const std::vector<Field> tables = document["tables"].items();
    require_within_limit(tables.size());
    const bool has_headings = document.json().value("version", Json()) != scores_format.version;
    std::map<std::string, std::size_t> places;
    for (const Field& json : tables) {
        reader.attempt([&] {
            TableId id = json.has("key") ? table_id_from(json) : table_id_from_version_1(json);
            if (has_headings && json.has("key")) id = with_bare_title(id);
            const auto [place, is_new] = places.try_emplace(id.game + id.key, places.size());
            if (is_new) scores.tables.emplace_back();
            Table& table = scores.tables[place->second];
            table.id = id;
            for (const Field& score : json["scores"].items())
                reader.attempt([&] { table.scores.push_back(score_from(score)); });
            std::ranges::stable_sort(table.scores, &Score::beats);
        });
    }
}

}  // namespace

Json to_json(const TableId& id) {
    return {{"game", id.game}, {"key", Json::parse(id.key)}, {"title", id.title}};
}

TableId table_id_from(const Field& json) {
    return {json["game"].text(), json["key"].json().dump(), json["title"].text()};
}

// After "Snake, " and the level's title, a heading had one part for each of these choices.
TableId with_bare_title(TableId id) {
    const Json key = Json::parse(id.key);
    if (!key.contains("level")) return {id.game, id.key};
    constexpr std::string_view game = "Snake, ";
    if (!id.title.starts_with(game)) return id;
    std::size_t parts = key.value("mode", Json()) == "world" ? 0 : 1;
    parts += key.value("twists", Json()).size();
    for (const char* choice : {"goal", "speed", "players", "rivals"}) parts += key.count(choice);

    for (; parts > 0; --parts) id.title = id.title.substr(0, id.title.rfind(", "));
    id.title.erase(0, game.size());
    return id;
}

Scores read_scores(const std::filesystem::path& file) {
    RecordReader reader(file);
    const std::optional<Json> document = reader.read(scores_format);
    Scores scores;
    if (document) reader.attempt([&] { read_tables({*document, ""}, reader, scores); });
    return reader.finish(std::move(scores));
}

void write_scores(const std::filesystem::path& file, const Scores& scores) {
    require_within_limit(scores.tables.size());
    Json tables = Json::array();
    for (const Table& table : scores.tables) {
        Json& entries = tables.emplace_back(to_json(table.id))["scores"] = Json::array();
        for (const Score& score : table.scores) entries.push_back(to_json(score));
    }
    write_document(file, scores_format, {{"tables", std::move(tables)}});
}

}  // namespace snake3d::save
