snake3d_module(cli app PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(cli PRIVATE SNAKE3D_VERSION="${PROJECT_VERSION}")
