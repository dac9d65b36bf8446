// The moments of play that the frame benchmark draws.
#pragma once

#include <filesystem>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "snake3d/cli/commands.hpp"

namespace snake3d::bench {

struct Scenario {
    std::string name;
    std::string game;
    snake::Setup setup;
    bool full = false;  ///< The autopilot first plays as near to a full board as it can.

    // Either is done as part of the first frame, so that it is timed.
    std::vector<base::Key> keys;  ///< That open a page.
    std::string level;            ///< Built in, to be chosen as from the picker.
};

/// Every game, land, twist, built-in level and page, and the levels in those files.
std::vector<Scenario> scenarios(const std::vector<std::filesystem::path>& files);

/// The round so far, as the file from which the app will continue it.
std::string opening_of(const Scenario& scenario);

/// The real app in mid-play, with its files in a folder of its own.
class Playing {
public:
    Playing(const Scenario& scenario, const std::string& opening, const base::Resized& size,
            const std::filesystem::path& folder);

    /// Lets a little time pass, and drags the camera to and fro if asked.
    const scene::Frame& next_frame(bool camera_moves);

private:
    void press(base::Key key);

    const Scenario& scenario_;
    std::ostringstream log_;
    save::Store store_;
    std::unique_ptr<shell::Shell> shell_;
    int frames_ = 0;
};

}  // namespace snake3d::bench
