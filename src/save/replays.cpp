#include "replays.hpp"

#include <fmt/format.h>

#include <set>

#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"

namespace snake3d::save {
namespace {

namespace fs = std::filesystem;

fs::path marker_of(fs::path file) {
    return file += ".keep";
}

bool is_protected(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(marker_of(file), ignored);
}

std::set<std::string> replays_in(const Scores& scores) {
    std::set<std::string> names;
    for (const Table& table : scores.tables()) {
        for (const Score& score : table.scores) names.insert(score.replay);
    }
    return names;
}

}  // namespace

std::string new_score_replay_name() {
    return "score-" + fresh_name() + ".json";
}

bool is_score_replay_name(std::string_view name) {
    constexpr std::string_view prefix = "score-";
    constexpr std::string_view suffix = ".json";
    return name.starts_with(prefix) && name.ends_with(suffix) &&
           name.find_first_not_of("0123456789abcdef-", prefix.size()) ==
               name.size() - suffix.size();
}

void prune_replays(const fs::path& folder, const Scores& before, const Scores& after) {
    const std::set<std::string> ranked = replays_in(after);
    for (const std::string& name : replays_in(before)) {
        if (ranked.contains(name) || !is_score_replay_name(name)) continue;
        std::error_code ignored;  // A replay too many harms nobody.
        if (!is_protected(folder / name)) fs::remove(folder / name, ignored);
    }
}

fs::path last_round_file(const fs::path& folder) {
    fs::path file = folder / "last-round.json";
    for (int number = 2; is_protected(file); ++number) {
        file = folder / fmt::format("last-round-{}.json", number);
    }
    return file;
}

void protect_recording(const fs::path& folder, const fs::path& file) {
    std::error_code ignored;
    const fs::path target = fs::weakly_canonical(file, ignored);
    const std::string name = base::to_utf8(target.filename());
    if (fs::equivalent(target.parent_path(), folder, ignored) &&
        (is_score_replay_name(name) || name.starts_with("last-round"))) {
        write_file(marker_of(target), "The game leaves the replay of this name alone.\n");
    }
}

}  // namespace snake3d::save
