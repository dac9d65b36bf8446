// Wiring and the loop. Once a frame: events -> input -> rules -> frame -> pixels.
#include <chrono>
#include <iostream>
#include <thread>

#include "snake3d/assets/assets.hpp"
#include "snake3d/audio/speaker.hpp"
#include "snake3d/base/frame_pacer.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/cli/command_line.hpp"
#include "snake3d/cli/commands.hpp"
#include "snake3d/gfx/renderer.hpp"
#include "snake3d/platform/gamepads.hpp"
#include "snake3d/platform/quit_signals.hpp"
#include "snake3d/platform/start_on_windows.hpp"
#include "snake3d/platform/window.hpp"
#include "snake3d/save/file.hpp"

namespace {

using namespace snake3d;
using platform::Window;
using Clock = std::chrono::steady_clock;

platform::WindowWish window_for(const shell::Settings& settings) {
    return {settings.window, settings.fullscreen, settings.maximised};
}

/// Without a graphics card there is no vsync to follow, and every frame costs processor time.
int default_frame_cap(Window& window, const gfx::Renderer& renderer) {
    return !renderer.is_software() && window.frame_rates().cap > 0 ? window.frame_rates().cap : 60;
}

void draw(shell::Shell& shell, gfx::Renderer& renderer, Window& window, bool wants_screenshot,
          int frame_cap) {
    const scene::Frame& frame = shell.frame();
    const Clock::time_point began = Clock::now();
    const bool is_software = renderer.is_software();
    renderer.draw(frame, is_software ? shell.settings->quality.value_or(base::Quality::fast)
                                     : shell.settings->quality_in_use());
    if (wants_screenshot) shell.save_screenshot(gfx::read_pixels(frame.size));
    window.present();
    if (is_software) return;
    const int floor = window.frame_rates().floor;
    shell.note_drawing_time(Clock::now() - began,
                            floor > 0 ? std::min(floor, frame_cap) : frame_cap);
}

void run(shell::Shell& shell, audio::Speaker& speaker, const platform::QuitSignals& signals) {
    Window window(window_for(*shell.settings), shell.launch.fps != 0);
    const scene::Image icon = scene::decode_png(assets::get("resources/icon.png"), 4);
    window.set_icon(icon.size.x, icon.bytes);
    gfx::Renderer renderer(Window::gl_function);
    base::FramePacer pacer;
    shell.open(window.size(), [&](base::Key key) { return window.local_key_name(key); });
    platform::Gamepads gamepads(shell.store.folders().gamepad_mappings(), Window::wake);

    for (Clock::time_point last = Clock::now(); !shell.screens.has_quit();) {
        std::vector<base::Event> events =
            window.wait(renderer.is_refining() && shell.display.has_picture()
                            ? base::Duration::zero()
                            : base::sooner(shell.idle_timeout(), save::time_to_midnight()));
        for (base::Event& event : gamepads.take_events()) events.push_back(std::move(event));
        if (signals.received()) events.emplace_back(base::QuitAsked{});
        const Clock::time_point now = Clock::now();
        const base::Duration elapsed = now - std::exchange(last, now);

        const shell::Update update = shell.update(events, elapsed);
        const shell::Settings& settings = *shell.settings;
        if (!update.clipboard.empty()) window.set_clipboard(update.clipboard);
        window.grant(window_for(settings));
        if (update.hides_pointer) window.hide_pointer();
        for (const base::Rumble& rumble : update.rumbles) gamepads.rumble(rumble);
        speaker.set_volume(settings.muted ? 0 : settings.volume);
        speaker.set_music_volume(settings.music_volume);
        speaker.set_music(shell.screens.top()->music());
        if (!update.picture_changed && !renderer.is_refining()) continue;

        const int frame_cap = shell.launch.fps.value_or(default_frame_cap(window, renderer));
        if (shell.display.has_picture()) {
            draw(shell, renderer, window, update.wants_screenshot, frame_cap);
            shell.display.meter.add(elapsed, Clock::now() - now);
        }
        for (const base::Cue& cue : update.cues) speaker.play(cue);

        // Sleeping before the next look at the keys, not after it, puts each on the next frame.
        std::this_thread::sleep_until(pacer.next_after(now, frame_cap));
    }
}

void play(const cli::Command& command) {
    const platform::QuitSignals signals(Window::wake);
    audio::Speaker speaker;
    save::Store store(save::default_folders(), Window::wake);
    run(*cli::make_shell(command, store, std::cerr), speaker, signals);

    // The window has gone, so a save that fails now can only be reported here.
    store.flush();
    const std::vector<std::string> failures = store.take_notices();
    if (!failures.empty()) throw std::runtime_error(failures.front());
}

int fail(int status, const std::string& message) {
    std::cerr << "snake3d: " << base::printable(message) << '\n';
    return status;
}

int start(const std::vector<std::string>& words) {
    using Kind = cli::Command::Kind;
    try {
        const cli::Command command = cli::parse(words);
        switch (command.kind) {
            case Kind::play: play(command); break;
            case Kind::check: std::cout << cli::check(command.file); break;
            case Kind::autopilot: std::cout << cli::autopilot(command); break;
            case Kind::scores: std::cout << cli::scores(); break;
            case Kind::print: std::cout << command.text; break;
        }
        return std::cout.flush() ? 0 : fail(1, "cannot write to standard output");
    } catch (const std::invalid_argument& error) {
        return fail(2, std::string(error.what()) + " (see snake3d --help)");
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}

}  // namespace

#ifdef _WIN32
int wmain(int argc, wchar_t** argv) {
    return platform::start_on_windows({argv + 1, argv + argc}, start);
}
#else
int main(int argc, char** argv) {
    return start({argv + 1, argv + argc});
}
#endif
