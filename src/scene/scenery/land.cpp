#include "snake3d/scene/scenery/land.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "snake3d/assets/assets.hpp"
#include "snake3d/base/json.hpp"

namespace snake3d::scene {
namespace {

using base::Field;
using base::Json;

constexpr float fill_light = 0.14F;

Json read_resource(const std::string& name) {
    return base::parse_json(assets::get("resources/" + name + ".json"), name, {});
}

/// "#RRGGBB", or "none".
Colour read_colour(const std::string& text) {
    return text == "none" ? rgb(0, 0) : rgb(std::stoul(text.substr(1), nullptr, 16));
}

Colour read_colour(const Field& field) {
    return read_colour(field.text());
}

Paint read_paint(const Field& field) {
    const std::vector<Field> pair = field.items();
    return {read_colour(pair.at(0)), read_colour(pair.at(1))};
}

/// A colour, and after it perhaps a pattern or "glow".
Material read_material(const Field& field) {
    std::string colour;
    std::string word = "plain";
    std::istringstream(field.text()) >> colour >> word;
    if (word == "glow") return {.colour = read_colour(colour), .glows = true};
    const Json pattern = word;
    return {read_colour(colour), {Field(pattern, "pattern").one_of<Pattern>(pattern_names)}};
}

/// Each is the name of a shape, and then the materials that the shape's boxes count from 1.
std::vector<Prop> read_props(const Field& field, const Field& shapes) {
    std::vector<Prop> props;
    for (const Field& entry : field.items()) {
        const std::vector<Field> words = entry.items();
        std::vector<Material> materials;
        for (const Field& word : std::span(words).subspan(1)) {
            materials.push_back(read_material(word));
        }
        Prop& prop = props.emplace_back();
        for (const Field& part : shapes[words.front().text()].items()) {
            // Material, place, size, taper, bevel, and degrees of turn and tilt.
            std::array<float, 11> n{1, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0};
            for (std::size_t i = 0; i < part.json().size(); ++i) n.at(i) = part.json()[i];
            const glm::quat facing = glm::angleAxis(glm::radians(n[9]), glm::vec3{0, 1, 0}) *
                                     glm::angleAxis(glm::radians(n[10]), glm::vec3{1, 0, 0});
            prop.parts.push_back({{{n[1], n[2], n[3]}, {n[4], n[5], n[6]}, n[7], n[8], facing},
                                  materials.at(static_cast<int>(n[0]) - 1)});
        }
    }
    return props;
}

Palette read_palette(const Field& colours, const Land& land) {
    const auto paint_of = [](const Material& material) {
        return Paint{mix(material.colour, black, 0.15F), mix(material.colour, white, 0.15F)};
    };
    Palette palette{.land = &land,
                    .high_contrast = land.name == "contrast",
                    .shadow = faded(read_colour(colours["shadow"]), 0.4F),
                    .ground = paint_of(land.ground),
                    .wall = paint_of(land.wall),
                    .food = read_paint(colours["food"]),
                    .bonus = read_paint(colours["bonus"]),
                    .danger = read_colour(colours["danger"]),
                    .panel = read_colour(colours["panel"]),
                    .ink = read_colour(colours["ink"]),
                    .soft_ink = read_colour(colours["soft_ink"]),
                    .highlight = read_colour(colours["highlight"])};
    const std::vector<Field> players = colours["players"].items();
    const std::vector<Field> toys = colours["toys"].items();
    for (int i = 0; i < std::ssize(palette.players); ++i) {
        palette.players[i] = read_paint(players.at(i));
    }
    for (int i = 0; i < std::ssize(palette.toys); ++i) palette.toys[i] = read_colour(toys.at(i));
    return palette;
}

void read_land(const Field& file, const Field& shapes, Land& land) {
    land.tune = file["tune"].text();

    const Field sky = file["sky"];
    land.sky = {read_colour(sky["top"]), read_colour(sky["middle"]), read_colour(sky["bottom"]),
                read_colour(sky["sun"]), read_colour(sky["clouds"]), read_colour(sky["stars"])};
    const Field light = file["light"];
    const auto from = light["from"].json().get<std::array<float, 3>>();
    land.light = {glm::normalize(glm::vec3{from[0], from[1], from[2]}), read_colour(light["sun"]),
                  read_colour(light["sky"]), read_colour(light["bounce"]), fill_light};

    const Field materials = file["materials"];
    land.ground = read_material(materials["ground"]);
    land.ground.finish.chequered = true;
    land.turf = read_material(materials["turf"]);
    land.soil = read_material(materials["soil"]);
    land.rock = read_material(materials["rock"]);
    land.water = read_material(materials["water"]);
    land.rim = read_material(materials["rim"]);
    land.wall = read_material(materials["wall"]);
    land.walls_are_water = file["walls_are_water"].flag();

    land.obstacles = read_props(file["obstacles"], shapes);
    land.landmarks = read_props(file["landmarks"], shapes);
    land.large_props = read_props(file["large"], shapes);
    land.small_props = read_props(file["small"], shapes);
    land.floating_props = read_props(file["floating"], shapes);
    land.clouds = read_props(file["clouds"], shapes);
    land.motes = {read_colour(file["motes"]["colour"]), file["motes"]["fall"].json().get<float>()};
    land.palette = read_palette(file["colours"], land);
}

/// Each palette points to its land, so the lands are read in place and never move.
struct Library {
    Library() {
        const Json shapes = read_resource("props");
        const Json defaults = read_resource("lands/meadow");
        const auto read = [&](const std::string& path, Land& land) {
            Json file = defaults;
            file.merge_patch(read_resource(path));
            land.name = path.substr(path.find('/') + 1);
            read_land({file, path}, {shapes, "props"}, land);
        };
        for (std::size_t i = 0; i < base::land_names.size(); ++i)
            read("lands/" + std::string(base::land_names[i]), all[i]);
        read("contrast", all.back());
    }

    std::array<Land, base::land_names.size() + 1> all;
};

std::span<const Land> library() {
    static const Library library;
    return library.all;
}

}  // namespace

std::span<const Land> lands() {
    return library().first(base::land_names.size());
}

const Land& land_of(std::string_view name, base::Theme theme) {
    const auto found = std::ranges::find(lands(), name, &Land::name);
    if (found != lands().end()) return *found;
    return theme == base::Theme::night ? lands().back() : lands().front();
}

const Palette& palette_of(std::string_view land, base::Theme theme) {
    return (theme == base::Theme::contrast ? library().back() : land_of(land, theme)).palette;
}

}  // namespace snake3d::scene
