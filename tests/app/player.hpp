// A person at the game: keys, mouse and time go in, and the screen, trace and files are looked at.
#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <sstream>

#include "snake3d/app/app.hpp"

namespace snake3d::app {

using namespace std::chrono_literals;
using base::Key;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr std::array arrows{Key::up, Key::right, Key::down, Key::left};

/// Each has a home folder of its own. The seed is 7 unless another is given.
class Player {
public:
    explicit Player(const Launch& launch = {}, const save::Settings& saved = {});
    ~Player();

    /// Quits the game if it is running, and starts it.
    void launch(Launch launch = {}, const base::Resized& size = {{800, 600}, {800, 600}});
    void quit();

    // Events take no time.
    Update send(const base::Event& event);
    void press(Key key) { send(base::KeyEvent{key}); }
    void release(Key key) { send(base::KeyEvent{key, base::Motion::release}); }
    void tap(std::initializer_list<Key> keys);
    void tap(Key key) { tap({key}); }
    void tap(base::PadButton button, int pad = 0);
    void resize(base::Size pixels) { send(base::Resized{pixels, pixels}); }
    void point_at(glm::vec2 pixel);
    void click_at(glm::vec2 pixel);
    void click(const std::string& label);
    void drag(glm::vec2 by);

    Update frame_of(base::Duration elapsed) { return heard(app->update({}, elapsed)); }
    void wait(base::Duration time, int frames_per_second = 100);
    void wait_for_step();
    void wait_for_end();

    /// Steers to the food, by the arrow keys, until the score is `points`.
    void eat_up_to(int points);

    /// Moves to a row of the open menu with the keyboard; choosing then presses Enter.
    void select(const std::string& label);
    void choose(std::initializer_list<const char*> labels);
    ui::MenuRow row() const;

    const Session& session() const { return app->arcade().session(); }
    Phase phase() const { return session().phase(); }
    const snake::Round& round() const { return session().snake()->round(); }
    const snake::Setup& setup() const { return session().snake()->setup(); }
    int steps() const { return round().game().steps(); }
    snake::Spot head(int snake = 0) const;

    std::vector<scene::Label> labels();
    /// Every label, a line each.
    std::string screen();

    /// The lines of this launch's trace: all of them, or those of one event.
    std::vector<std::string> trace(const std::string& event = "") const;

    /// The points in every table on disk.
    std::vector<int> ranked();
    save::Settings saved_settings();
    std::filesystem::path write(const std::string& name, std::string_view text) const;

    const std::filesystem::path home;
    const save::Folders folders{home / "config", home / "data"};
    std::ostringstream log;
    std::vector<base::Sound> sounds;
    std::unique_ptr<save::Store> store;
    std::unique_ptr<App> app;

private:
    Update heard(Update update);

    base::Resized size_;
};

/// A stored replay from tests/replays.
std::filesystem::path stored_replay(const std::string& name);

}  // namespace snake3d::app

namespace snake3d::snake {

inline std::ostream& operator<<(std::ostream& out, const Spot& spot) {
    return out << '[' << spot.x << ',' << spot.y << ',' << spot.layer << ']';
}

}  // namespace snake3d::snake
