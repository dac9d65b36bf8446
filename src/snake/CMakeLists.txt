snake3d_module(snake core PRIVATE assets nlohmann_json::nlohmann_json)
