// The score tables, and scores.json.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "snake3d/base/json_fwd.hpp"

namespace snake3d::save {

inline constexpr int table_length = 10;

/// Which table a round competes in.
struct TableId {
    std::string game;
    std::string key = "{}";  ///< Compact JSON: whatever that game's rounds must have in common.
    std::string title;       ///< Of the level, if there is one. The latest round's is used.

    bool operator==(const TableId& other) const { return game == other.game && key == other.key; }
};

struct Score {
    int points = 0;
    int length = 0;           ///< 0 in a game where nothing has one.
    std::string date;         ///< Such as "2027-01-02".
    std::string replay;       ///< A file in replays/, or empty.
    std::string round;        ///< The round's id; empty in a score from version 1.
    std::vector<int> splits;  ///< Of a finished race, in milliseconds. The last is its time.

    /// A finished race ranks by its time, and ahead of any that was not finished.
    bool beats(const Score& other) const;

    bool operator==(const Score&) const = default;
};

struct Table {
    TableId id;
    std::vector<Score> scores;  ///< Best first; of equals, the earlier first.

    bool operator==(const Table&) const = default;
};

struct Scores {
    /// The score's rank, from 1, if it is among the ten best. No round is entered twice.
    std::optional<int> add(const TableId& id, const Score& score);

    std::optional<int> rank_of(const TableId& id, const std::string& round) const;

    /// Best first; empty if no such round was played.
    std::span<const Score> table(const TableId& id) const;

    bool operator==(const Scores&) const = default;

    std::vector<Table> tables;  ///< In the order in which they were first played.
};

/// What `snake3d scores` prints.
std::string to_text(const Scores& scores, const std::function<std::string(const TableId&)>& name);

/// No scores if there is no file. Only reads. Throws as a RecordReader does.
Scores read_scores(const std::filesystem::path& file);
void write_scores(const std::filesystem::path& file, const Scores& scores);

// As they are written in documents. Reading throws base::BadValue.
base::Json to_json(const TableId& id);

TableId table_id_from(const base::Field& json);
/// Version 2 of scores.json, and version 1 of a round, had a whole heading in English for a title.
TableId with_bare_title(TableId id);

}  // namespace snake3d::save
