// Writes the textures and the icon. Run it as `make_textures resources` after changing a formula.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "art.hpp"

int main(int argc, char** argv) {
    using namespace snake3d;
    if (argc != 2) {
        std::cerr << "usage: make_textures RESOURCES_FOLDER\n";
        return 2;
    }
    const auto write = [&](const std::string& name, const scene::Image& image) {
        std::ofstream file(std::filesystem::path(argv[1]) / name, std::ios::binary);
        return static_cast<bool>(file << scene::encode_png(image) << std::flush);
    };
    bool written = write("icon.png", art::icon(128));
    for (const auto& set : {art::textures(), art::skins()}) {
        for (const auto& [name, image] : set) {
            written = written && write("textures/" + name + ".png", image);
        }
    }
    if (!written) std::cerr << "make_textures: cannot write to " << argv[1] << '\n';
    return written ? 0 : 1;
}
