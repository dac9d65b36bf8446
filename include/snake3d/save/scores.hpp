// The score tables, and scores.json.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "snake3d/base/game.hpp"

namespace snake3d::save {

inline constexpr int table_length = 10;

/// Rounds with the same key compete. A bonus game needs only `game`.
struct TableKey {
    base::GameKind game = base::GameKind::snake;
    std::string board;     ///< A mode's name or a level's title.
    std::string level_id;  ///< Tells apart levels with the same title.
    base::Size size;
    std::optional<int> speed;  ///< Without one, the mode's own pace.
    std::string company;       ///< Such as "2 rivals, hard"; empty when alone.

    bool operator==(const TableKey&) const = default;
};

/// Such as "Snake, classic, 11x11, speed 8"; safe to print.
std::string title(const TableKey& key);

struct Score {
    int points = 0;
    int length = 0;      ///< Of the snake; 0 in a bonus game.
    std::string date;    ///< Such as "2027-01-02".
    std::string replay;  ///< A file in replays/, or empty.

    bool operator==(const Score&) const = default;
};

struct Table {
    TableKey key;
    std::vector<Score> scores;  ///< Best first; of equals, the earlier first.

    bool operator==(const Table&) const = default;
};

class Scores {
public:
    /// The new score's rank, from 1, if it is among the ten best.
    std::optional<int> add(const TableKey& key, Score score);

    /// Best first; empty if no such round was played.
    std::span<const Score> table(const TableKey& key) const;

    /// In the order in which they were first played.
    const std::vector<Table>& tables() const { return tables_; }

    bool operator==(const Scores&) const = default;

private:
    std::vector<Table> tables_;
};

/// What `snake3d scores` prints.
std::string to_text(const Scores& scores);

/// No scores if there is no file. Only reads. Throws DamagedFile, or std::runtime_error if the
/// file cannot be read or is from a newer version.
Scores read_scores(const std::filesystem::path& file);
void write_scores(const std::filesystem::path& file, const Scores& scores);

}  // namespace snake3d::save
