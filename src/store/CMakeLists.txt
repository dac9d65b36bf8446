snake3d_module(store snake PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
target_sources(store PRIVATE os/$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp)
