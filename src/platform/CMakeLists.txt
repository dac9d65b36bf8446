snake3d_module(platform core Threads::Threads PRIVATE glfw)
target_compile_definitions(platform PRIVATE GLFW_INCLUDE_NONE)
