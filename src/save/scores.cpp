#include "snake3d/save/scores.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "snake3d/base/text.hpp"
#include "snake3d/base/time.hpp"

namespace snake3d::save {
namespace {

std::string rows_of(const Table& table) {
    std::string text;
    const bool has_length = std::ranges::any_of(table.scores, &Score::length);
    const auto add_row = [&](const auto& rank, const auto& points, const auto& length,
                             std::string_view date, std::string_view replay) {
        text += fmt::format("{:>4}{:>8}", rank, points);
        if (has_length) text += fmt::format("{:>8}", length);
        text += fmt::format(fmt::runtime(replay.empty() ? "  {}\n" : "  {:<10}  {}\n"),
                            base::printable(date), base::printable(replay));
    };
    add_row("#", "Score", "Length", "Date", has_length ? "Replay" : "");
    int rank = 0;
    for (const Score& score : table.scores) {
        const std::string result = score.splits.empty() ? std::to_string(score.points)
                                                        : base::clock_text(score.splits.back());
        add_row(++rank, result, score.length, score.date, score.replay);
    }
    return text;
}

}  // namespace

bool Score::beats(const Score& other) const {
    if (splits.empty() || other.splits.empty()) {
        return std::pair(!splits.empty(), points) > std::pair(!other.splits.empty(), other.points);
    }
    return splits.back() < other.splits.back();
}

std::optional<int> Scores::add(const TableId& id, const Score& score) {
    if (const auto rank = rank_of(id, score.round)) return rank;
    auto found = std::ranges::find(tables, id, &Table::id);
    if (found == tables.end()) found = tables.insert(found, {id, {}});
    found->id.title = id.title;

    std::vector<Score>& scores = found->scores;
    const auto place = std::ranges::upper_bound(scores, score, &Score::beats);
    const int rank = static_cast<int>(place - scores.begin()) + 1;
    if (rank > table_length) return std::nullopt;
    scores.insert(place, score);
    // One in, one out: a table that was merged from two keeps its length.
    if (std::ssize(scores) > table_length) scores.pop_back();
    return rank;
}

std::optional<int> Scores::rank_of(const TableId& id, const std::string& round) const {
    const std::span<const Score> scores = table(id);
    const auto found = std::ranges::find(scores, round, &Score::round);
    if (round.empty() || found == scores.end()) return std::nullopt;
    return static_cast<int>(found - scores.begin()) + 1;
}

std::span<const Score> Scores::table(const TableId& id) const {
    const auto found = std::ranges::find(tables, id, &Table::id);
    if (found == tables.end()) return {};
    return found->scores;
}

std::string to_text(const Scores& scores, const std::function<std::string(const TableId&)>& name) {
    std::string text;
    for (const Table& table : scores.tables) {
        text +=
            (text.empty() ? "" : "\n") + base::printable(name(table.id)) + '\n' + rows_of(table);
    }
    return text.empty() ? "No scores yet.\n" : text;
}

}  // namespace snake3d::save
