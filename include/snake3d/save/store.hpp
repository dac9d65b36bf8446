// Everything that the game keeps on disk, behind calls that return at once.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "snake3d/base/json_fwd.hpp"
#include "snake3d/save/folders.hpp"
#include "snake3d/save/saved_round.hpp"
#include "snake3d/save/scores.hpp"

namespace snake3d::save {

/// Use it from one thread. It writes on a thread of its own, and a problem with a file never
/// throws: it becomes a notice.
class Store {
public:
    /// Reads the settings, scores, progress and rounds. `wake` is called, from any thread, when
    /// there is news.
    explicit Store(Folders folders, std::function<void()> wake = {});
    /// Finishes every save.
    ~Store();

    const Folders& folders() const { return folders_; }

    /// settings.json, as it was at the start.
    const base::Json& settings() const;
    /// Writes only what differs, so that another copy's changes stay.
    void save_settings(base::Json before, base::Json after);

    const Scores& scores() const { return scores_; }
    const Progress& progress() const { return progress_; }
    /// Where a score's replay is, once flush() has returned.
    std::optional<std::filesystem::path> replay_file(const Score& score) const;

    /// Returns the rank, from 1, of a round that has ended among the ten best.
    std::optional<int> save_round(SavedRound round);
    /// Newest first, without their replays.
    const std::vector<SavedRound>& kept_rounds() const { return kept_rounds_; }
    /// Looks, in the background, at what other copies of the game have kept or taken.
    void refresh();
    /// Makes a kept round live, unless another copy has taken it. It waits for the disk.
    std::optional<SavedRound> take_round(const std::string& id);
    /// Keeps the round that `convert` makes of an older file's bytes, and then removes that file.
    /// `convert` may throw base::NewerVersion, or std::runtime_error if the file is damaged.
    void import_round(const std::filesystem::path& file,
                      const std::function<SavedRound(const std::string&)>& convert);

    /// Replaces the replay of the round before.
    void save_last_round(Contents replay);
    /// Saves where the player asked. The game never removes that file.
    void save_recording(std::filesystem::path file, Contents replay);
    /// Returns the new file's path.
    std::filesystem::path save_screenshot(Contents png);

    /// Waits for the saves asked for so far, trying again for those that failed.
    void flush();

    /// Takes in what the store's thread has found. True if the kept rounds have changed.
    bool poll();
    /// Sentences for the player, oldest first, each given once and safe to print.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    struct Background;

    Folders folders_;

    Scores scores_;
    Progress progress_;
    std::vector<SavedRound> kept_rounds_;
    std::vector<std::string> notices_;
    std::unique_ptr<Background> background_;
};

}  // namespace snake3d::save
