// One snake as a character: how it is dressed, how it feels, and the parts that show it.
#pragma once

#include <optional>
#include <vector>

#include "model_builder.hpp"
#include "snake3d/snake/view/creature/skins.hpp"
#include "snake3d/snake/view/creature/snake_path.hpp"

namespace snake3d::snake {

/// Seconds since something that has not happened, or is long over.
inline constexpr float long_ago = 1000;

inline constexpr float bulge_seconds = 1.1F;

/// All that the face and body act out. Ages are in seconds.
struct Mood {
    double clock = 0;  ///< For idle motion. It stops at the end of a round, and in reduced motion.
    std::optional<glm::vec3> craving;  ///< The nearest food.
    float appetite = 0;                ///< From 0 to 1 as food comes near, straight ahead.
    float alarm = 0;                   ///< From 0 to 1 as a crash does.
    std::vector<float> meals;          ///< Their ages.
    float bitten = long_ago;           ///< The age of the last bite, of anything.
    float poisoned = long_ago;
    float bumped = long_ago;  ///< Against a wall, fatally or not.
    float swapped = long_ago;
    bool dashing = false;
    bool paused = false;  ///< A blink would last until play went on.
    std::optional<float> dazed;
    std::optional<float> cheering;
};

Mood mood_of(const scene::Stage& stage, const Round& round, int snake, const SnakePath& path);

/// The round's clock in seconds, which stops as the last effects end.
double idle_clock(const scene::Stage& stage, const Round& round);

/// Bodies light up near a point at which a snake has crashed.
struct Flash {
    glm::vec3 at{0};
    float strength = 0;
};

struct Creature {
    const SnakePath& path;
    const Skin& skin;
    scene::Paint paint;
    Mood mood;
    Flash flash;
    float scale = 1;                 ///< Below 1 while a beaten snake shrinks away.
    std::optional<glm::vec3> x_ray;  ///< Near this point it shows through the scenery.
};

/// The spine with the sway, hops and ripples that the mood adds, and the girth there, from 1.
struct Section {
    Transform spine;
    float girth = 1;
};
Section acted(const Creature& creature, Transform spine, float behind_head);

/// The colour of the skin at some distance behind the head.
scene::Colour colour_at(const Creature& creature, float behind_head);

/// Shows `part` through the scenery, if `nearest`, a point of it, is near enough to the x-ray.
void add_silhouette(const scene::Stage& stage, const Creature& creature, scene::Instance part,
                    glm::vec3 nearest);

void add_body(const scene::Stage& stage, const Creature& creature,
              const SnakePath::Stretch& stretch);
void add_head(const scene::Stage& stage, const Creature& creature,
              const SnakePath::Stretch& stretch);

/// Once a snake is all in the burrow, it looks out again.
void add_peeking_head(const scene::Stage& stage, const Creature& creature, float age);

/// `crown` has its origin on top of the skull, behind the eyes.
void add_hat(const ModelBuilder& crown, Hat hat, scene::Paint paint);

}  // namespace snake3d::snake
