// Everything that the game keeps on disk, behind calls that return at once.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/save/folders.hpp"
#include "snake3d/save/scores.hpp"
#include "snake3d/save/settings.hpp"

namespace snake3d::save {

/// Makes a file's bytes. It runs on the store's thread, so it must own what it reads.
using Contents = std::function<std::string()>;

/// Use it from one thread. It writes on a thread of its own, and a problem with a file never
/// throws: it becomes a notice.
class Store {
public:
    /// Reads the settings and scores. `wake` is called, from any thread, when a notice arrives.
    explicit Store(Folders folders, std::function<void()> wake = {});
    /// Finishes every save.
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    const Folders& folders() const { return folders_; }

    const Settings& settings() const { return settings_; }
    void save_settings(Settings settings);

    const Scores& scores() const { return scores_; }
    /// Dates the score. Returns its rank, from 1, if it made the ten; its replay is then kept.
    std::optional<int> add_score(const TableKey& key, int points, int length, Contents replay = {});
    /// Where a score's replay is, once flush() has returned.
    std::optional<std::filesystem::path> replay_file(const Score& score) const;

    /// Replaces the replay of the round before.
    void save_last_round(Contents replay);
    /// Saves where the player asked. The game never removes that file.
    void save_recording(std::filesystem::path file, Contents replay);
    /// Returns the new file's path.
    std::filesystem::path save_screenshot(Contents png);

    /// Reads the unfinished round, after any saves under way. The file stays until it is cleared.
    std::optional<std::string> read_unfinished();
    void save_unfinished(Contents replay);
    /// Removes the round that this store read or saved; never one that another copy saved since.
    void clear_unfinished();
    /// For a round that was read and makes no sense: keeps it under another name, with a notice.
    void set_aside_unfinished(std::string cause);
    /// For a round from a newer version: this store will not touch the file, and says so.
    void leave_unfinished(std::string cause);

    /// The files in the player's levels/ folder, in name order, hidden ones and backups aside.
    std::vector<std::filesystem::path> level_files() const;

    /// Waits for the saves asked for so far, trying again for settings and scores that failed.
    void flush();

    /// Sentences for the player, oldest first, each given once and safe to print.
    std::vector<std::string> take_notices();

private:
    struct Background;

    Folders folders_;
    Settings settings_;
    Scores scores_;
    std::unique_ptr<Background> background_;
};

}  // namespace snake3d::save
