// A person at the game: keys, mouse and time go in, and the screen, trace and files are looked at.
#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <optional>
#include <sstream>

#include "snake3d/base/json.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/shell/shell.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/play/files.hpp"
#include "snake3d/snake/play/screens/round_screen.hpp"
#include "support/temporary_folder.hpp"

namespace snake3d::test {

using namespace std::chrono_literals;
using base::Key;
using shell::Phase;
using shell::Update;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr std::array arrows{Key::up, Key::right, Key::down, Key::left};

/// What is typed after `snake3d`.
struct Launch {
    std::string game;
    std::optional<snake::Mode> mode;
    std::optional<std::string> level;
    std::optional<base::Size> size;
    std::optional<int> speed;
    std::optional<int> players;
    std::optional<int> rivals;
    std::optional<base::Seed> seed = 7;
    bool autopilot = false;
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> record;
    std::vector<std::string> more;
};

/// For `Settings::game_options`.
inline std::string saved_game(const base::Json& options) {
    return options.dump();
}

/// Each has a home folder of its own.
class Player {
    std::optional<TemporaryFolder> own_home_;  // First, so that it outlasts the game.

public:
    explicit Player(const Launch& launch = {}, const shell::Settings& saved = {});
    /// A second copy of the game, in the home folder of another.
    Player(std::filesystem::path shared_home, const Launch& launch);

    /// Quits the game if it is running, and starts it.
    void launch(const Launch& launch = {}, const base::Resized& size = {{800, 600}, {800, 600}});
    void quit();
    /// Ends the program with no warning. What it had begun to save is saved.
    void kill();

    // Events take no time.
    Update send(const base::Event& event);
    void press(Key key) {
        keys_pressed.push_back(key);
        send(base::KeyEvent{key});
    }
    void release(Key key) { send(base::KeyEvent{key, base::Motion::release}); }
    void tap(std::initializer_list<Key> keys);
    void tap(Key key) { tap({key}); }
    void tap(base::PadButton button, int pad = 0);
    void resize(base::Size pixels) { send(base::Resized{pixels, pixels}); }
    void point_at(glm::vec2 pixel);
    void click_at(glm::vec2 pixel);
    void click(const std::string& label);
    void drag(glm::vec2 by);

    Update frame_of(base::Duration elapsed) { return heard(shell->update({}, elapsed)); }
    void wait(base::Duration time, int frames_per_second = 100);
    void wait_for_step();
    void wait_for_end();

    // These steer by the arrow keys.
    void step_with(snake::Turn turn);
    void eat_up_to(int points);
    void play_to_the_end();

    /// Moves to a row of the open menu with the keyboard; choosing then presses Enter.
    void select(const std::string& label);
    void choose(std::initializer_list<const char*> labels);
    void close_menu();
    bool in_menu() const { return !shell->screens.top()->has_scene(); }
    const shell::MenuScreen& menu() const {
        return dynamic_cast<shell::MenuScreen&>(*shell->screens.top());
    }
    ui::MenuPage page() const { return menu().page(); }
    ui::MenuItem row() const { return page().items[menu().selected()]; }

    shell::GameScreen& game() const {
        return dynamic_cast<shell::GameScreen&>(shell->screens.scene_screen());
    }
    snake::RoundScreen& live() const { return dynamic_cast<snake::RoundScreen&>(game()); }
    bool is_watching_replay() const;
    Phase phase() const { return game().phase(); }
    base::Status status() const { return game().status(); }
    const snake::Round& round() const { return dynamic_cast<snake::SnakeScreen&>(game()).round(); }
    const snake::Setup& setup() const { return dynamic_cast<snake::SnakeScreen&>(game()).setup(); }
    int steps() const { return round().game().steps(); }
    snake::Spot head(int snake = 0) const;

    std::vector<scene::Label> labels();
    /// Every label, a line each.
    std::string screen();
    /// In a small, a huge and two upright windows.
    void expect_text_to_fit();

    /// The lines of this launch's trace: all of them, or those of one event.
    std::vector<std::string> trace(const std::string& event = "") const;

    /// The points in every table on disk.
    std::vector<int> ranked();
    /// The points of each kept round, and of each that was left as a replay.
    std::vector<int> kept() const;
    std::vector<int> left_replays() const;
    shell::Settings saved_settings();
    std::filesystem::path write(const std::string& name, std::string_view text) const;

    const std::filesystem::path home;
    const std::filesystem::path trace_file = home / ("trace " + save::fresh_name());
    const save::Folders folders{home / "config", home / "data"};
    std::ostringstream log;
    std::vector<base::Sound> sounds;
    std::vector<Key> keys_pressed;
    std::unique_ptr<save::Store> store;
    std::unique_ptr<shell::Shell> shell;

private:
    Update heard(Update update);

    base::Resized size_;
};

/// A stored replay from tests/replays.
std::filesystem::path stored_replay(const std::string& name);

}  // namespace snake3d::test

namespace snake3d::snake {

inline std::ostream& operator<<(std::ostream& out, const Spot& spot) {
    return out << '[' << spot.x << ',' << spot.y << ',' << spot.layer << ']';
}

}  // namespace snake3d::snake
