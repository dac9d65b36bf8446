#include "snake3d/save/scores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "snake3d/base/text.hpp"

namespace snake3d::save {
namespace {

/// A key that is the same after a trip through JSON, whatever bytes a level's title holds.
TableKey cleaned(TableKey key) {
    for (std::string* text : {&key.board, &key.level_id, &key.company}) {
        *text = base::printable(*text);
    }
    return key;
}

std::string to_text(const Table& table) {
    std::string text = title(table.key) + '\n';
    const bool has_length = table.key.game == base::GameKind::snake;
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
        add_row(++rank, score.points, score.length, score.date, score.replay);
    }
    return text;
}

}  // namespace

std::string title(const TableKey& key) {
    constexpr std::array games{"Snake", "Breakout", "Tank"};
    std::string text = games.at(static_cast<int>(key.game));
    if (!key.board.empty()) text += ", " + key.board;
    if (key.size.width > 0) text += fmt::format(", {}x{}", key.size.width, key.size.height);
    if (key.speed) text += fmt::format(", speed {}", *key.speed);
    if (!key.company.empty()) text += ", " + key.company;
    return base::printable(text);
}

std::optional<int> Scores::add(const TableKey& key, Score score) {
    const TableKey clean = cleaned(key);
    auto found = std::ranges::find(tables_, clean, &Table::key);
    if (found == tables_.end()) found = tables_.insert(found, {clean, {}});

    std::vector<Score>& scores = found->scores;
    const auto place =
        std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points);
    const int rank = static_cast<int>(place - scores.begin()) + 1;
    if (rank > table_length) return std::nullopt;
    scores.insert(place, std::move(score));
    if (std::ssize(scores) > table_length) scores.pop_back();
    return rank;
}

std::span<const Score> Scores::table(const TableKey& key) const {
    const auto found = std::ranges::find(tables_, cleaned(key), &Table::key);
    if (found == tables_.end()) return {};
    return found->scores;
}

std::string to_text(const Scores& scores) {
    std::string text;
    for (const Table& table : scores.tables()) text += (text.empty() ? "" : "\n") + to_text(table);
    return text.empty() ? "No scores yet.\n" : text;
}

}  // namespace snake3d::save
