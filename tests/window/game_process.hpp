// The real executable, played from outside: keys go in; the trace and the pixels come out.
#pragma once

#include <nlohmann/json.hpp>

#include "desktop.hpp"
#include "pixels.hpp"

namespace snake3d::test {

using Json = nlohmann::json;
using Cells = std::vector<std::vector<int>>;

/// A player's machine: a desktop, and folders that last from one run of the game to the next.
struct Computer {
    /// The game's command line, with all that it may touch pointed at this computer.
    Words command(const Words& arguments) const;
    Outcome run(const Words& arguments) const { return Process(command(arguments)).finish(); }

    /// Returns the file's path.
    std::string write(const fs::path& name, const std::string& text) const;

    TemporaryFolder home;
    Desktop desktop;
    Words variables;  ///< NAME=VALUE, over and above the usual ones.
};

class GameProcess {
public:
    /// Starts with seed 1, and returns once the first picture is up and the window takes keys.
    GameProcess(const Computer& computer, const Words& arguments);

    /// Quits, unless the game has ended. Anything but a clean and silent exit fails the test.
    ~GameProcess();

    /// The game finds all these keys waiting at once, so no step can fall between two of them.
    /// Returns when it has acted on them and drawn the result.
    void press(const Words& keys);
    void hold_until(const std::string& key, const std::string& what, const Condition& condition);
    void pause_with(const std::string& key);
    void resize(glm::ivec2 size);
    void quit();

    /// Returns when the game has dealt with every event so far.
    void catch_up();

    /// Fails at once if the game ends.
    void wait_until(const std::string& what, const Condition& condition);

    /// The same, but goes on whenever a stall of the machine has paused the round.
    void play_until(const std::string& what, const Condition& condition);

    /// Plays until the trace has `count` lines of that event, and returns the last of them.
    Json play_to(const std::string& event, int count = 1);

    std::vector<Json> lines(const std::string& event);
    Json last(const std::string& event);
    bool is_paused();

    /// Where a snake's head was after each step.
    Cells path(int snake = 0);

    scene::Image picture() const { return desktop_.picture_of(window_); }

    /// Once it has stopped changing. A scene at rest takes some more frames to smooth its edges.
    scene::Image still_picture();

    /// Whether that hue is now seen on a cell of the trace, from the classic camera.
    bool shows(Hue hue, const Json& cell);

    Process& process() { return process_; }

private:
    const std::vector<Json>& trace();

    const Desktop& desktop_;
    TemporaryFolder folder_;
    Process process_;
    WindowId window_ = 0;
    std::streamoff bytes_read_ = 0;
    std::vector<Json> trace_;
};

}  // namespace snake3d::test
