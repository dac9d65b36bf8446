#include "replays.hpp"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace

bool is_score_replay_name(std::string_view name) {
    constexpr std::string_view prefix = "score-";
    constexpr std::string_view suffix = ".json";
    return name.starts_with(prefix) && name.ends_with(suffix) &&
           name.find_first_not_of("0123456789abcdef-", prefix.size()) ==
               name.size() - suffix.size();
}

void prune_replays(const fs::path& folder, std::span<const Score> before,
                   std::span<const Score> after) {
    for (const Score& score : before) {
        const std::string& name = score.replay;
        if (std::ranges::count(after, name, &Score::replay) > 0 || !is_score_replay_name(name))
            continue;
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
