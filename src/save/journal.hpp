// The rounds/ folder, through which every round passes on its way to a score table. A round's file
// goes only once all that it is owed is on disk, so any step can fail, or be cut short and redone.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "mailbox.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/save/folders.hpp"
#include "snake3d/save/saved_round.hpp"

namespace snake3d::save {

/// Every call may block. Each problem goes to the mailbox.
class Journal {
public:
    Journal(Folders folders, Mailbox& mailbox) : folders_(std::move(folders)), mailbox_(mailbox) {}

    void save(SavedRound round);

    /// Hands over the rounds that have ended, in any copy of the game, and lists the kept ones.
    void settle();

    /// Makes a kept round live in this copy, unless another has taken it.
    std::optional<SavedRound> take(const std::string& id);

    /// These records are written again if progress.json loses them.
    void remember(const Progress& records) { improve(known_, records); }
    bool owes() const { return owes_; }
    bool has(const std::string& id) const { return !is_missing(file_of(id, ".json")); }

private:
    std::filesystem::path file_of(const std::string& id, const char* extension) const;
    bool claim(const std::string& id);
    void release(const std::string& id);
    void write(const SavedRound& round, const char* start_extension = ".setup");
    void remove_files(const std::string& id);
    void move_replay_aside(SavedRound round);
    std::optional<SavedRound> read(const std::string& id);
    std::vector<SavedRound> collect(const Scores& scores, std::vector<SavedRound>& owed);
    void record_progress(const SavedRound& round);
    bool hand_over(const SavedRound& round, Scores* scores);

    Folders folders_;
    Mailbox& mailbox_;
    std::map<std::string, OpenFile> claims_;  // A lock on ID.lock, which a kill lets go of too.
    std::set<std::string> started_;           // Those of them whose replay's start is on disk.
    std::map<std::string, SavedRound> owed_;  // Ended in this copy, whether on disk or not.
    Progress known_;
    bool owes_ = false;
    std::set<std::string> unreadable_;
    bool failing_ = false;
};

Score score_of(const SavedRound& round);

}  // namespace snake3d::save
