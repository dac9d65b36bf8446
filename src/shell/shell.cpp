// One turn of the shell: events, then time, then the picture.
#include "snake3d/shell/shell.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/base/text.hpp"

namespace snake3d::shell {
namespace {

using base::Duration;
namespace action = base::action;

constexpr float menu_brightness = 0.45F;
constexpr std::size_t max_complaints = 8;

}  // namespace

Shell::Shell(Launch launch, save::Store& store, std::ostream& log)
    : launch_(std::move(launch)), store_(store), log_(log), trace_(launch_.trace) {}

void Shell::load(std::vector<std::unique_ptr<Game>> games) {
    games_ = std::move(games);
    const auto add = [&](std::span<const base::Action> more) {
        actions_.insert(actions_.end(), more.begin(), more.end());
    };
    for (const auto& game : games_) add(game->info.actions);
    add(action::play);
    add(action::flight);
    add(action::view);
    add(action::anywhere);

    const auto complaints = read_settings(store_.settings(), actions_, saved_settings_);
    for (std::size_t i = 0; i < std::min(complaints.size(), max_complaints); ++i)
        report(complaints[i]);
    if (complaints.size() > max_complaints) report("In settings.json, more are ignored.");
    settings_ = saved_settings_;
    read_settings(launch_.settings, actions_, settings_);
    if (launch_.settings.contains("window")) settings_.maximised = false;

    const base::Json kind = launch_.game.empty() ? settings_.game.value("kind", base::Json())
                                                 : base::Json(launch_.game);
    for (const auto& game : games_) {
        game->load();
        if (kind.is_string() && base::lower_case(kind.get<std::string>()) == game->info.name) {
            game_ = game.get();
        }
    }
    if (game_ == nullptr && !kind.is_null())
        report(complaint("game.kind", "there is no such game"));
    if (game_ == nullptr) game_ = &main_game();
}

void Shell::open(const base::Resized& size, LocalKeyName local_key_name) {
    size_ = size;
    windowed_size_ = size.window;
    local_key_name_ = std::move(local_key_name);
    game_->start_first();
}

Update Shell::update(std::span<const base::Event> events, Duration elapsed) {
    const auto due = idle_timeout();
    if (due && elapsed >= *due) update_.picture_changed = true;
    if (store_.poll()) update_.picture_changed = true;
    for (const std::string& notice : store_.take_notices()) report(notice);

    for (const base::Event& event : events) {
        if (!has_quit_) std::visit([this](const auto& each) { handle(each); }, event);
    }
    if (const auto screen = stack_.back(); !has_quit_ && !screen->has_scene())
        screen->advance(elapsed);
    if (!has_quit_) scene_screen().advance(elapsed);

    if (notices_.advance(elapsed) || idle_timeout() == Duration::zero())
        update_.picture_changed = true;
    return std::exchange(update_, {});
}

std::optional<Duration> Shell::idle_timeout() const {
    if (update_.picture_changed) return Duration::zero();
    return base::sooner(base::sooner(scene_screen().idle_timeout(), top().idle_timeout()),
                        notices_.idle_timeout());
}

const scene::Frame& Shell::frame() {
    frame_.instances.clear();
    frame_.overlay.clear();
    frame_.size = pixels();
    frame_.brightness = top().has_scene() ? 1 : menu_brightness;
    scene_screen().draw(frame_);
    if (!top().has_scene()) {
        frame_.overlay.clear();  // Labels on the board would not be dimmed with it.
        top().draw(frame_);
    }
    draw_notices(canvas_on(frame_), notices_.shown());
    return frame_;
}

void Shell::save_screenshot(scene::Image image) {
    const auto file =
        store_.save_screenshot([picture = std::move(image)] { return encode_png(picture); });
    notices_.add("Screenshot: " + base::to_utf8(file));
}

base::Quality Shell::quality() const {
    using enum base::Quality;
    return settings_.quality.value_or(settings_.high_was_too_slow ? fast : high);
}

void Shell::note_drawing_time(Duration cost, int frame_cap) {
    // In the background, a window may be slowed down on purpose.
    if (settings_.quality || settings_.high_was_too_slow || !has_focus_) return;
    if (!frame_rate_watch_.is_too_slow_after(cost, frame_cap)) return;
    change([](Settings& settings) { settings.high_was_too_slow = true; });
    notices_.add("Quality is now Fast, to keep play smooth. Settings can change it back.");
    update_.picture_changed = true;
}

void Shell::show(Game& game, std::shared_ptr<Screen> screen) {
    for (const auto& old : std::exchange(stack_, {})) old->handle(Change::closed);
    game_ = &game;
    push(std::move(screen));
}

void Shell::push(std::shared_ptr<Screen> screen) {
    if (!stack_.empty()) top().handle(Change::covered);
    stack_.push_back(std::move(screen));
    top().handle(Change::opened);
    update_.picture_changed = true;
}

void Shell::pop() {
    top().handle(Change::closed);
    stack_.pop_back();
    if (stack_.empty()) {
        game_->start();
    } else {
        top().handle(Change::uncovered);
    }
    update_.picture_changed = true;
}

void Shell::replace_top(std::shared_ptr<Screen> screen) {
    top().handle(Change::closed);
    stack_.pop_back();
    push(std::move(screen));
}

void Shell::close_menus() {
    while (!stack_.empty() && !top().has_scene()) pop();
}

Screen& Shell::scene_screen() const {
    return **std::ranges::find_if(stack_.rbegin(), stack_.rend(), &Screen::has_scene);
}

void Shell::quit() {
    if (std::exchange(has_quit_, true)) return;
    for (const auto& screen : stack_) screen->handle(Change::quitting);
}

void Shell::change(const std::function<void(Settings&)>& edit) {
    const base::Json before = to_json(saved_settings_, actions_);
    edit(settings_);
    edit(saved_settings_);
    store_.save_settings(before, to_json(saved_settings_, actions_));
}

void Shell::remember(const Game& game) {
    if (&game != game_) change([&](Settings& settings) { settings.game["kind"] = game.info.name; });
}

void Shell::open_file(const std::filesystem::path& file) {
    attempt([&] { main_game().open(file); });
}

void Shell::report(const std::string& problem) {
    log_ << "snake3d: " << base::printable(problem) << '\n';
    notices_.add(problem);
}

bool Shell::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        notices_.add(error.what());
        return false;
    }
}

/// A sound that comes many times in one frame is played once.
void Shell::play(const base::Cue& cue) {
    if (std::ranges::count(update_.cues, cue.sound, &base::Cue::sound) == 0) {
        update_.cues.push_back(cue);
    }
}

void Shell::rumble(int seat, base::Sound sound) {
    using namespace std::chrono_literals;
    const std::optional<int> pad = gamepads_.pad_in(seat);
    if (!pad || !settings_.rumble) return;
    switch (sound) {
        case base::Sound::eat:
        case base::Sound::bonus:
        case base::Sound::brick: update_.rumbles.push_back({*pad, 0.25F, 50ms}); break;
        case base::Sound::blast: update_.rumbles.push_back({*pad, 0.5F, 120ms}); break;
        case base::Sound::crash: update_.rumbles.push_back({*pad, 0.9F, 250ms}); break;
        default: break;
    }
}

ui::Canvas Shell::canvas_on(scene::Frame& frame, std::string_view land) const {
    return {frame, scene::palette_of(land, settings_.theme), settings_.text_size / 100.0F};
}

}  // namespace snake3d::shell
