#include <limits>

#include "codecs.hpp"
#include "snake3d/save/scores.hpp"

namespace snake3d::save {
namespace {

constexpr std::size_t max_scores_bytes = 16 << 20;
constexpr int max_tables = 5000;

constexpr codec::Text text;
constexpr codec::Number number{{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()}};
constexpr codec::Size size{number};
constexpr codec::OrNull<codec::Number> speed{number};

template <class Codec>
auto field(const Json& object, const char* name, const Codec& codec) {
    auto value = object.contains(name) ? codec.read(object[name]) : std::nullopt;
    if (!value) throw std::invalid_argument(fmt::format(R"(a "{}" is missing or wrong)", name));
    return *std::move(value);
}

const Json& list(const Json& object, const char* name) {
    if (object.contains(name) && object[name].is_array()) return object[name];
    throw std::invalid_argument(fmt::format(R"(a list of "{}" is missing)", name));
}

void read_table(const Json& table, Scores& scores) {
    const TableKey key{.game = field(table, "game", codec::game_kind()),
                       .board = field(table, "board", text),
                       .level_id = field(table, "level_id", text),
                       .size = field(table, "size", size),
                       .speed = field(table, "speed", speed),
                       .company = field(table, "company", text)};
    for (const Json& score : list(table, "scores")) {
        scores.add(key, {.points = field(score, "score", number),
                         .length = field(score, "length", number),
                         .date = field(score, "date", text),
                         .replay = field(score, "replay", text)});
    }
}

Json write_table(const Table& table) {
    Json scores = Json::array();
    for (const Score& score : table.scores) {
        scores.push_back({{"score", score.points},
                          {"length", score.length},
                          {"date", score.date},
                          {"replay", score.replay}});
    }
    const TableKey& key = table.key;
    return {{"game", name(key.game)},          {"board", key.board},
            {"level_id", key.level_id},        {"size", size.write(key.size)},
            {"speed", speed.write(key.speed)}, {"company", key.company},
            {"scores", std::move(scores)}};
}

void require_within_limit(std::size_t tables) {
    if (tables <= max_tables) return;
    throw std::runtime_error(fmt::format("scores.json holds at most {} tables", max_tables));
}

}  // namespace

Scores read_scores(const std::filesystem::path& file) {
    Scores scores;
    const std::optional<Json> document = read_document(file, max_scores_bytes);
    if (!document) return scores;
    try {
        const Json& tables = list(*document, "tables");
        require_within_limit(tables.size());
        for (const Json& table : tables) read_table(table, scores);
    } catch (const std::invalid_argument& error) {
        throw DamagedFile(file, error.what());
    }
    return scores;
}

void write_scores(const std::filesystem::path& file, const Scores& scores) {
    require_within_limit(scores.tables().size());
    Json tables = Json::array();
    for (const Table& table : scores.tables()) tables.push_back(write_table(table));
    write_document(file, {{"tables", std::move(tables)}});
}

}  // namespace snake3d::save
