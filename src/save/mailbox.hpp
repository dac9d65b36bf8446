// What the store's thread has to tell the game's.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/translation.hpp"
#include "snake3d/base/value.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/save/saved_round.hpp"

namespace snake3d::save {

struct Mail {
    std::vector<std::string> notices;
    std::vector<std::pair<TableId, Score>> scores;
    Progress records;
    std::optional<std::vector<SavedRound>> kept_rounds;
};

class Mailbox {
public:
    explicit Mailbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Adds to what is waiting. A list of kept rounds replaces the last.
    void post(const Mail& mail);
    Mail take();

    /// Posts "<failure>: <cause>."
    void report(Message failure, const std::exception& error);

    /// Runs `action`. If it throws, reports that and returns false.
    bool attempt(Message failure, const std::function<void()>& action);

    /// `read(file)`. A file that is damaged is set aside with a notice, and so reads as missing.
    /// The caller holds the folder's lock.
    template <class Read>
    auto read_or_set_aside(const std::filesystem::path& file, Read read) {
        try {
            return read(file);
        } catch (const DamagedFile& damage) {
            set_aside(file, damage);
        } catch (const base::BadValue& error) {
            set_aside(file, DamagedFile(file, error.what()));
        }
        return read(file);
    }

    /// The same, but what is sound in a damaged file is written back.
    template <class Content>
    Content read_or_set_aside(const std::filesystem::path& file,
                              Content (*read)(const std::filesystem::path&),
                              void (*write)(const std::filesystem::path&, const Content&)) {
        try {
            return read(file);
        } catch (const PartlyDamagedFile<Content>& damage) {
            set_aside(file, damage);
            if (damage.sound != Content{}) write(file, damage.sound);
            return damage.sound;
        }
    }

private:
    void tell(Message sentence, Placeholders values);
    void set_aside(const std::filesystem::path& file, const DamagedFile& damage);

    std::function<void()> wake_;
    std::mutex mutex_;
    Mail waiting_;
};

}  // namespace snake3d::save
