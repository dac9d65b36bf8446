// One layer of what the player sees. A round, a replay and a menu page are all screens.
#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "snake3d/base/cue.hpp"
#include "snake3d/base/time.hpp"
#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/shell/input.hpp"

namespace snake3d::shell {

struct PointerEvent {
    enum class Kind : std::uint8_t { moved, pressed, released, wheel };

    Kind kind{};
    glm::vec2 at{0};    ///< In pixels.
    float notches = 0;  ///< Of the wheel, away from the player.
};

/// What befalls a screen.
enum class Change : std::uint8_t {
    opened,
    covered,
    uncovered,
    resized,
    interrupted,  ///< The window has lost the player's attention, or a gamepad has gone.
    closed,
    quitting,
};

class Screen {
public:
    virtual ~Screen() = default;

    /// Only the top screen gets input. False leaves it to the keys that work anywhere.
    virtual bool press(const InputEvent& input) = 0;

    /// True if the picture changes.
    virtual bool point(const PointerEvent& pointer) = 0;

    virtual void handle(Change /*change*/) {}

    /// For every screen that can be seen.
    virtual void advance(base::Duration /*elapsed*/) {}

    /// How long until the picture changes by itself: zero while it moves, nothing if never.
    virtual std::optional<base::Duration> idle_timeout() const { return std::nullopt; }

    virtual void draw(scene::Frame& frame) = 0;

    /// What plays while it is the top screen.
    virtual std::optional<base::Music> music() const { return std::nullopt; }

    /// A screen with no scene of its own is drawn over the nearest one below it.
    virtual bool has_scene() const { return false; }
};

}  // namespace snake3d::shell
