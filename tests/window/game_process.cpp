#include "game_process.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <utility>

namespace snake3d::test {
namespace {

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

}  // namespace

Words Computer::command(const Words& arguments) const {
    const Words usual{
        "--unset=WAYLAND_DISPLAY",
        desktop.variable(),
        "XDG_CONFIG_HOME=" + (home / "config").string(),
        "XDG_DATA_HOME=" + (home / "data").string(),
        "SDL_AUDIODRIVER=dummy",
        std::string("MESA_SHADER_CACHE_DIR=") + SNAKE3D_SHADER_CACHE,
        // Mesa leaks, and is unloaded before a suppression could name it.
        "ASAN_OPTIONS=detect_leaks=0",
    };
    return usual + variables + Words{SNAKE3D_EXECUTABLE} + arguments;
}

std::string Computer::write(const fs::path& name, const std::string& text) const {
    create_directories((home / name).parent_path());
    std::ofstream(home / name) << text;
    return home / name;
}

GameProcess::GameProcess(const Computer& computer, const Words& arguments)
    : desktop_(computer.desktop),
      process_(computer.command(Words{"--seed", "1", "--trace", folder_ / "trace"} + arguments)) {
    wait_until("the game is ready and has the focus", [&] {
        window_ = desktop_.focused("snake3d").value_or(0);
        return window_ != 0 && !trace().empty();
    });
    catch_up();
}

GameProcess::~GameProcess() {
    try {
        quit();
        const Outcome outcome = process_.finish();
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.out + outcome.err, "");
        EXPECT_FALSE(process_.left_files());
    } catch (const std::exception& error) {
        ADD_FAILURE() << error.what();
    }
}

void GameProcess::press(const Words& keys) {
    process_.freeze_during([&] { desktop_.xdotool(Words{"key"} + keys); });
    catch_up();
}

void GameProcess::hold_until(const std::string& key, const std::string& what,
                             const Condition& condition) {
    desktop_.xdotool({"keydown", key});
    catch_up();
    play_until(what, condition);
    desktop_.xdotool({"keyup", key});
    catch_up();
}

void GameProcess::pause_with(const std::string& key) {
    // If a stall has just paused the round, the first press goes on instead.
    wait_until(key + " pauses the round", [&] {
        press({key});
        return is_paused();
    });
}

void GameProcess::resize(glm::ivec2 size) {
    desktop_.xdotool(
        {"windowsize", std::to_string(window_), std::to_string(size.x), std::to_string(size.y)});
    wait_until("the window has its new size", [&] { return picture().size == size; });
    catch_up();
}

void GameProcess::quit() {
    if (process_.has_ended()) return;
    desktop_.xdotool({"windowfocus", std::to_string(window_), "key", "ctrl+q"});
    process_.finish();
}

void GameProcess::catch_up() {
    // The first answer shows that the events were read; the second, that their frame is done.
    for (int i = 0; i < 2; ++i) {
        desktop_.ping(window_);
        wait_until("the game answers", [&] { return desktop_.take_answer_to_ping(); });
    }
}

void GameProcess::wait_until(const std::string& what, const Condition& condition) {
    test::wait_until(what, [&] {
        if (!process_.has_ended()) return condition();
        throw std::runtime_error("the game ended while waiting until " + what + ":\n" +
                                 process_.err());
    });
}

void GameProcess::play_until(const std::string& what, const Condition& condition) {
    wait_until(what, [&] {
        if (condition()) return true;
        if (is_paused()) press({"p"});
        return false;
    });
}

Json GameProcess::play_to(const std::string& event, int count) {
    play_until("the trace has " + std::to_string(count) + " of '" + event + "'",
               [&] { return std::ssize(lines(event)) >= count; });
    return lines(event)[count - 1];
}

std::vector<Json> GameProcess::lines(const std::string& event) {
    std::vector<Json> found;
    for (const Json& line : trace()) {
        if (line.at("event") == event) found.push_back(line);
    }
    return found;
}

Json GameProcess::last(const std::string& event) {
    const std::vector<Json>& all = trace();
    const auto found = std::find_if(all.rbegin(), all.rend(),
                                    [&](const Json& line) { return line.at("event") == event; });
    if (found == all.rend()) throw std::runtime_error("the trace has no '" + event + "'");
    return *found;
}

bool GameProcess::is_paused() {
    return trace().back().at("event") == "pause";
}

Cells GameProcess::path(int snake) {
    Cells cells;
    for (const Json& step : lines("step")) {
        const auto body = step.at("snakes").at(snake).get<Cells>();
        if (!body.empty()) cells.push_back(body.front());
    }
    return cells;
}

scene::Image GameProcess::still_picture() {
    scene::Image now = picture();
    wait_until("the picture is still", [&] {
        catch_up();
        const scene::Image before = std::exchange(now, picture());
        return before.bytes == now.bytes;
    });
    return now;
}

bool GameProcess::shows(Hue hue, const Json& cell) {
    const Json ready = last("ready");
    return test::shows(picture(), hue, {ready.at("width"), ready.at("height")},
                       {cell.at(0), cell.at(1)});
}

const std::vector<Json>& GameProcess::trace() {
    std::ifstream file(folder_ / "trace");
    file.seekg(bytes_read_);
    // A line that runs into the end of the file is still being written.
    for (std::string line; std::getline(file, line) && !file.eof();) {
        trace_.push_back(Json::parse(line));
        bytes_read_ += std::ssize(line) + 1;
    }
    return trace_;
}

}  // namespace snake3d::test
