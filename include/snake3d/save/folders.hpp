// Where a player's files live. Nothing is created until it is written.
#pragma once

#include <filesystem>
#include <string>

namespace snake3d::save {

struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;

    std::filesystem::path settings_file() const { return config / "settings.json"; }
    std::filesystem::path gamepad_mappings() const { return config / "gamecontrollerdb.txt"; }
    std::filesystem::path scores_file() const { return data / "scores.json"; }
    std::filesystem::path rounds() const { return data / "rounds"; }
    std::filesystem::path replays() const { return data / "replays"; }
    std::filesystem::path best_replay(const std::string& contest) const {
        return replays() / ("best-" + contest + ".json");
    }
    std::filesystem::path progress_file() const { return data / "progress.json"; }
    std::filesystem::path screenshots() const { return data / "screenshots"; }
    std::filesystem::path levels() const { return data / "levels"; }
};

/// The usual folders of this operating system. Throws if the user has no home folder.
Folders default_folders();

}  // namespace snake3d::save
