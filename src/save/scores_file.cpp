#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "snake3d/save/document.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/save/scores.hpp"

namespace snake3d::save {
namespace {

using base::Field;
using base::Json;

constexpr Format format{.version = 2, .max_bytes = 32 << 20};
constexpr std::size_t max_tables = 5000;

void require_within_limit(std::size_t tables) {
    if (tables <= max_tables) return;
    throw std::runtime_error(fmt::format("scores.json holds at most {} tables", max_tables));
}

/// Version 1 told tables apart by words from the screen, a level's title among them.
TableId table_id_from_version_1(const Field& json) {
    TableId id{.game = json["game"].text(), .title = json["game"].text()};
    if (!id.title.empty()) id.title[0] = static_cast<char>(id.title[0] & ~0x20);  // A capital.
    const std::string& board = json["board"].text();
    const std::string& level = json["level_id"].text();
    if (board.empty() && level.empty()) return id;

    const base::Size size = json["size"].size(0, 9999);
    id.key = {{"mode", level.empty() ? board : "maze"}, {"size", base::to_json(size)}};
    id.title += fmt::format(", {}, {}x{}", board, size.width, size.height);
    if (!level.empty()) id.key["level"] = level;
    if (!json["speed"].is_null()) {
        id.key["speed"] = json["speed"].number();
        id.title += fmt::format(", speed {}", json["speed"].number());
    }

    const std::string& others = json["company"].text();  // Such as "2 players, 1 hard rival".
    if (!others.empty()) id.title += ", " + others;
    std::istringstream words(others);
    std::string rest;
    for (int count = 0; words >> count && std::getline(words, rest, ',');) {
        id.key[rest == " players" ? "players" : "rivals"] = count;
    }
    if (others.find("hard") != std::string::npos) id.key["strength"] = "hard";
    return id;
}

Scores scores_from(const Field& document) {
    const std::vector<Field> tables = document["tables"].items();
    require_within_limit(tables.size());
    const bool is_version_1 = document["version"].number() == 1;
    Scores scores;
    std::map<std::string, std::size_t> places;
    for (const Field& json : tables) {
        const TableId id = is_version_1 ? table_id_from_version_1(json) : table_id_from(json);
        const auto [place, is_new] = places.try_emplace(id.game + id.key.dump(), places.size());
        if (is_new) scores.tables.emplace_back();
        Table& table = scores.tables[place->second];
        table.id = id;
        for (const Field& score : json["scores"].items()) table.scores.push_back(score_from(score));
        std::ranges::stable_sort(table.scores, &Score::beats);
    }
    return scores;
}

}  // namespace

Json to_json(const TableId& id) {
    return {{"game", id.game}, {"key", id.key}, {"title", id.title}};
}

Json to_json(const Score& score) {
    return {{"score", score.points},  {"length", score.length}, {"date", score.date},
            {"replay", score.replay}, {"round", score.round},   {"splits", score.splits}};
}

TableId table_id_from(const Field& json) {
    return {json["game"].text(), json["key"].json(), json["title"].text()};
}

std::vector<int> splits_from(const Field& json) {
    std::vector<int> splits;
    if (!json.has("splits")) return splits;
    for (const Field& split : json["splits"].items()) splits.push_back(split.number());
    return splits;
}

Score score_from(const Field& json) {
    return {json["score"].number(),
            json["length"].number(),
            json["date"].text(),
            json["replay"].text(),
            json.has("round") ? json["round"].text() : "",
            splits_from(json)};
}

Scores read_scores(const std::filesystem::path& file) {
    const std::optional<Json> document = read_document(file, format);
    try {
        return document ? scores_from({*document, ""}) : Scores{};
    } catch (const base::BadValue& error) {
        throw DamagedFile(file, error.what());
    }
}

void write_scores(const std::filesystem::path& file, const Scores& scores) {
    require_within_limit(scores.tables.size());
    Json tables = Json::array();
    for (const Table& table : scores.tables) {
        Json& entries = tables.emplace_back(to_json(table.id))["scores"] = Json::array();
        for (const Score& score : table.scores) entries.push_back(to_json(score));
    }
    write_document(file, format, {{"tables", std::move(tables)}});
}

}  // namespace snake3d::save
