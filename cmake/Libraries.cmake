find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)
find_package(Threads REQUIRED)

# For libraries whose CMake package is missing, or named differently from system to system.
function(snake3d_find_headers name header)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
  add_library(${name}_headers INTERFACE)
  target_include_directories(${name}_headers SYSTEM INTERFACE "${${name}_INCLUDE_DIR}")
endfunction()

snake3d_find_headers(stb stb_image.h)
snake3d_find_headers(utf8cpp utf8.h)

include(Font)

# stb is headers alone, which one source file must compile.
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STBI_ONLY_PNG
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
add_library(stb STATIC "${PROJECT_BINARY_DIR}/stb.c")
target_link_libraries(stb PUBLIC stb_headers)

# glad writes the OpenGL loader. Its own launcher knows which Python can import it.
find_program(GLAD_PROGRAM glad REQUIRED)
execute_process(COMMAND "${GLAD_PROGRAM}" --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(glad_help MATCHES "--generator") # Version 1, as in Ubuntu 22.04.
  set(glad_name glad)
  set(glad_options --generator c --no-loader --api gl=3.3 --profile core
    --extensions GL_EXT_texture_filter_anisotropic)
  configure_file(cmake/glad1.h glad/include/glad/gl.h COPYONLY)
else()
  set(glad_name gl)
  set(glad_options --api gl:core=3.3
    --extensions GL_EXT_texture_filter_anisotropic,GL_MESA_framebuffer_flip_y c)
endif()
add_custom_command(OUTPUT glad/src/${glad_name}.c glad/include/glad/${glad_name}.h
  COMMAND "${GLAD_PROGRAM}" --quiet --reproducible --out-path glad ${glad_options}
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(glad STATIC glad/src/${glad_name}.c)
target_include_directories(glad SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/glad/include")

# Their code is not ours to mend.
target_compile_options(stb PRIVATE -w)
target_compile_options(glad PRIVATE -w)
