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

    bool owes() const { return !owed_.empty(); }
    bool has(const std::string& id) const { return !is_missing(file_of(id, ".json")); }

private:
    std::filesystem::path file_of(const std::string& id, const char* extension) const;
    bool claim(const std::string& id);
    void release(const std::string& id);
    void write(const SavedRound& round);
    std::optional<SavedRound> read(const std::string& id);
    std::vector<SavedRound> collect(const Scores& scores);
    void record_progress(const SavedRound& round);
    void hand_over(const SavedRound& round, Scores* scores);

    Folders folders_;
    Mailbox& mailbox_;
    std::map<std::string, OpenFile> claims_;  // A lock on ID.lock, which a kill lets go of too.
    std::map<std::string, SavedRound> owed_;
    std::set<std::string> dropped_;  // Those of them that fell off the list.
    std::set<std::string> unreadable_;
    bool failing_ = false;
};

Score score_of(const SavedRound& round);

}  // namespace snake3d::save
