// The whole program but its window: events and elapsed time in, a frame and cues out.
#pragma once

#include <memory>
#include <ostream>
#include <span>
#include <vector>

#include "snake3d/base/cue.hpp"
#include "snake3d/base/event.hpp"
#include "snake3d/base/random.hpp"
#include "snake3d/base/rumble.hpp"
#include "snake3d/save/store.hpp"
#include "snake3d/scene/image.hpp"
#include "snake3d/scene/scenery.hpp"
#include "snake3d/shell/camera_control.hpp"
#include "snake3d/shell/frame_meter.hpp"
#include "snake3d/shell/frame_rate_watch.hpp"
#include "snake3d/shell/game.hpp"
#include "snake3d/shell/key_names.hpp"
#include "snake3d/shell/screen.hpp"
#include "snake3d/shell/settings.hpp"
#include "snake3d/shell/trace.hpp"
#include "snake3d/ui/notices.hpp"

namespace snake3d::shell {

/// What the command line asks of every game. It beats a saved setting, and is never saved.
struct Launch {
    std::string game;                            ///< Empty for the one chosen last.
    base::Json settings = base::Json::object();  ///< As in settings.json.
    std::optional<base::Seed> seed;
    std::optional<std::filesystem::path> trace;
    std::optional<int> fps;

    /// The seed asked for, or else a new one.
    base::Seed next_seed() const { return seed ? *seed : std::random_device()(); }
};

struct Update {
    bool picture_changed = false;
    bool wants_screenshot = false;
    bool hides_pointer = false;
    std::string clipboard;  ///< Text to be copied, if any.
    base::Cues cues;
    std::vector<base::Rumble> rumbles;
};

class Shell {
public:
    /// Problems with stored files are written to `log` as well as shown.
    Shell(Launch launch, save::Store& store, std::ostream& log);

    // For the main loop.

    /// The first is the main game. Throws as Game::load does.
    void load(std::vector<std::unique_ptr<Game>> games);
    /// Call once the window takes keys.
    void open(const base::Resized& size, LocalKeyName local_key_name);
    Update update(std::span<const base::Event> events, base::Duration elapsed);
    /// How long the caller may sleep if no event comes: zero while anything moves.
    std::optional<base::Duration> idle_timeout() const;
    bool has_picture() const { return size_.framebuffer.width > 0 && size_.framebuffer.height > 0; }
    /// Only while has_picture().
    const scene::Frame& frame();
    void save_screenshot(scene::Image image);
    /// The quality chosen, or else high until that has proved too slow.
    base::Quality quality() const;
    /// For frames drawn at quality(); see FrameRateWatch.
    void note_drawing_time(base::Duration cost, int frame_cap);

    std::filesystem::path gamepad_mappings() const {
        return store_.folders().config / "gamecontrollerdb.txt";
    }
    bool has_quit() const { return has_quit_; }

    // The stack of screens.

    /// Closes every screen, and opens one of `game`'s.
    void show(Game& game, std::shared_ptr<Screen> screen);
    void push(std::shared_ptr<Screen> screen);
    /// If that leaves nothing, a new round starts.
    void pop();
    void replace_top(std::shared_ptr<Screen> screen);
    void close_menus();
    Screen& top() const { return *stack_.back(); }
    /// The highest screen that has a scene.
    Screen& scene_screen() const;
    void quit();

    // For screens.

    std::span<const std::unique_ptr<Game>> games() const { return games_; }
    Game& game() const { return *game_; }
    /// The default one. Its cards head the menu, and the other games share one card.
    Game& main_game() const { return *games_.front(); }
    /// Games' own actions come first, so that a game can take a key that flies the camera.
    std::span<const base::Action> actions() const { return actions_; }
    const Launch& launch() const { return launch_; }
    const Settings& settings() const { return settings_; }
    /// Changes the settings in force and the saved ones alike.
    void change(const std::function<void(Settings&)>& edit);
    /// Makes it the game that the next launch opens on, unless it is the one being played.
    void remember(const Game& game);
    void open_file(const std::filesystem::path& file);
    /// Shows it, and writes it to the log.
    void report(const std::string& problem);
    /// Shows what `action` throws, and then returns false.
    bool attempt(const std::function<void()>& action);
    void copy_to_clipboard(std::string text) { update_.clipboard = std::move(text); }
    void play(const base::Cue& cue);
    /// Shakes the gamepad in that seat, if the sound is one to feel.
    void rumble(int seat, base::Sound sound);
    ui::Canvas canvas_on(scene::Frame& frame, std::string_view land = {}) const;
    Keyboard keyboard() const { return {settings_.keys, actions_, local_key_name_}; }
    KeyNames key_names() const { return {keyboard(), game_->info.actions, gamepad_in_use_}; }
    glm::vec2 pixels() const { return {size_.framebuffer.width, size_.framebuffer.height}; }
    glm::vec2 look_stick() const { return has_focus_ ? gamepads_.look() : glm::vec2{0}; }
    save::Store& store() { return store_; }
    Trace& trace() { return trace_; }
    CameraControl& camera() { return camera_; }
    scene::SceneryCache& scenery() { return scenery_; }
    FrameMeter& meter() { return meter_; }
    ui::Notices& notices() { return notices_; }

private:
    // shell_events.cpp: one for each kind of event.
    void handle(const base::KeyEvent& event);
    void handle(const base::PointerMoved& event);
    void handle(const base::PointerButton& event);
    void handle(const base::WheelTurned& event);
    void handle(const base::Resized& event);
    void handle(const base::FocusLost& event);
    void handle(const base::FocusGained& event);
    void handle(const base::PadUnknown& event);
    void handle(const base::Uncovered& event);
    void handle(const base::QuitAsked& event);
    void handle(const base::FileDropped& event);
    void handle(const base::PadState& event);
    void handle(const base::PadRemoved& event);
    void remember_window(const base::Resized& size);
    void dispatch(const InputEvent& input);
    void dispatch(const PointerEvent& pointer);
    void act_anywhere(const base::Action& meaning);

    Launch launch_;
    save::Store& store_;
    std::ostream& log_;
    Trace trace_;
    Settings saved_settings_;
    Settings settings_;  // The saved ones, under the command line's.

    std::vector<std::unique_ptr<Game>> games_;
    Game* game_ = nullptr;
    std::vector<base::Action> actions_;
    std::vector<std::shared_ptr<Screen>> stack_;  // Shared, since a screen may close itself.

    Gamepads gamepads_;
    bool gamepad_in_use_ = false;
    bool has_focus_ = true;
    LocalKeyName local_key_name_;
    base::Resized size_;
    base::Size windowed_size_;  // Coming back to it from full screen is no new choice.
    glm::vec2 pointer_{0};

    CameraControl camera_;
    scene::SceneryCache scenery_;
    FrameMeter meter_;
    FrameRateWatch frame_rate_watch_;
    ui::Notices notices_;
    scene::Frame frame_;
    Update update_;
    bool has_quit_ = false;
};

}  // namespace snake3d::shell
