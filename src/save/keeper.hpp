// The store's work on disk, and what it must remember between saves. Every call may block.
#pragma once

#include "notices.hpp"
#include "snake3d/save/store.hpp"

namespace snake3d::save {

struct NewScore {
    TableKey key;
    Score score;
    Contents replay;
};

/// Reports each problem to `notices`. Whatever reads a file in order to change it holds the
/// folder's lock, because another copy of the game may be doing the same.
class Keeper {
public:
    Keeper(Folders folders, Notices& notices) : folders_(std::move(folders)), notices_(notices) {}

    /// These two only read. A damaged file gives the defaults, and waits for catch_up().
    Settings load_settings();
    Scores load_scores();

    void save_settings(const Settings& settings);
    void save_score(NewScore score);
    /// Sets aside what was found damaged, and tries again to save what failed.
    void catch_up();

    std::optional<std::string> read_unfinished();
    void save_unfinished(const Contents& replay);
    void clear_unfinished();
    void set_aside_unfinished(std::string_view cause);
    void leave_unfinished(std::string_view cause);

private:
    void write_settings();
    void write_scores();
    void keep_aside(const std::filesystem::path& file, std::string_view damage);
    /// Runs `action` if the unfinished round on disk is the one last read or saved here.
    void with_own_unfinished(std::string_view failure, const std::function<void()>& action);

    Folders folders_;
    Notices& notices_;

    Settings saved_settings_;
    Settings wanted_settings_;
    bool settings_damaged_ = false;
    bool settings_failing_ = false;

    std::vector<NewScore> unsaved_scores_;
    bool scores_damaged_ = false;

    std::optional<std::string> own_unfinished_;
    bool unfinished_off_limits_ = false;
};

}  // namespace snake3d::save
