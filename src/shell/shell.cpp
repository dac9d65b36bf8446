// One turn of the shell: events, then time, then the picture.
#include "snake3d/shell/shell.hpp"

#include <utility>

#include "snake3d/base/text.hpp"

namespace snake3d::shell {
namespace {

using base::Duration;
namespace action = base::action;

constexpr float menu_brightness = 0.45F;
constexpr std::size_t max_complaints = 8;

}  // namespace

void Shell::load() {
    const auto add = [&](std::span<const base::Action> more) {
        controls.actions.insert(controls.actions.end(), more.begin(), more.end());
    };
    for (const auto& game : games.all) add(game->info.actions);
    add(action::play);
    add(action::flight);
    add(action::view);
    add(action::anywhere);

    std::vector<std::string> complaints = settings.load(launch, controls.actions);
    if (complaints.size() > max_complaints) {
        complaints.resize(max_complaints);
        complaints.push_back(tr("In settings.json, more are ignored."));
    }
    for (const std::string& sentence : complaints) feedback.report(sentence);

    const std::string& wanted = launch.game.empty() ? settings->last_game : launch.game;
    for (const auto& game : games.all) {
        game->load();
        if (base::lower_case(wanted) == game->info.name) games.current = game.get();
    }
    if (games.current != nullptr) return;
    if (!wanted.empty()) feedback.report(complaint("game.kind", tr("there is no such game")));
    games.current = &games.main();
}

void Shell::open(const base::Resized& size, LocalKeyName layout) {
    display.pixels = {size.framebuffer.width, size.framebuffer.height};
    window_size_ = windowed_size_ = size.window;
    controls.layout = std::move(layout);
    games.current->start_first();
    update_.picture_changed = true;
}

Update Shell::update(std::span<const base::Event> events, Duration elapsed) {
    const auto due = idle_timeout();
    if (due && elapsed >= *due) update_.picture_changed = true;
    if (const base::Date date = save::today(); std::exchange(today_, date) != date)
        update_.picture_changed = true;
    if (store.poll()) update_.picture_changed = true;
    for (const std::string& notice : store.take_notices()) feedback.report(notice);

    for (const base::Event& event : events) {
        if (!screens.has_quit()) std::visit([this](const auto& each) { handle(each); }, event);
    }
    controls.look_stick = has_focus_ ? gamepads_.look() : glm::vec2{0};
    if (const auto screen = screens.top(); !screens.has_quit() && !screen->has_scene())
        screen->advance(elapsed);
    if (!screens.has_quit()) screens.scene_screen().advance(elapsed);

    if (feedback.notices.advance(elapsed) || idle_timeout() == Duration::zero())
        update_.picture_changed = true;
    update_.cues = std::exchange(feedback.cues, {});
    update_.clipboard = std::exchange(feedback.clipboard, {});
    for (const auto& [seat, strength, length] : std::exchange(feedback.rumbles, {})) {
        const std::optional<int> pad = gamepads_.pad_in(seat);
        if (pad && settings->rumble) update_.rumbles.push_back({*pad, strength, length});
    }
    return std::exchange(update_, {});
}

std::optional<Duration> Shell::idle_timeout() const {
    if (update_.picture_changed) return Duration::zero();
    return base::sooner(
        base::sooner(screens.scene_screen().idle_timeout(), screens.top()->idle_timeout()),
        feedback.notices.idle_timeout());
}

const scene::Frame& Shell::frame() {
    frame_.instances.clear();
    frame_.overlay.clear();
    frame_.size = display.pixels;
    frame_.brightness = screens.top()->has_scene() ? 1 : menu_brightness;
    screens.scene_screen().draw(frame_);
    if (!screens.top()->has_scene()) {
        frame_.overlay.clear();  // Labels on the board would not be dimmed with it.
        screens.top()->draw(frame_);
    }
    draw_notices(display.canvas_on(frame_), feedback.notices.shown());
    return frame_;
}

void Shell::save_screenshot(scene::Image image) {
    const auto file =
        store.save_screenshot([picture = std::move(image)] { return encode_png(picture); });
    feedback.notices.add(tr("Screenshot: {file}", {{"file", base::to_utf8(file)}}));
}

void Shell::note_drawing_time(Duration cost, int frame_cap) {
    // In the background, a window may be slowed down on purpose.
    if (settings->quality || settings->high_was_too_slow || !has_focus_) return;
    if (!frame_rate_watch_.is_too_slow_after(cost, frame_cap)) return;
    settings.change([](Settings& changed) { changed.high_was_too_slow = true; });
    feedback.notices.add(
        tr("Quality is now Fast, to keep play smooth. Settings can change it back."));
    update_.picture_changed = true;
}

}  // namespace snake3d::shell
