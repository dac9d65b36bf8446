set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(MSVC)
  add_compile_options(/utf-8)
else()
  # Designated initialisers leave fields at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # -O3 compiles more slowly, and most of the game runs no faster for it.
  add_compile_options($<$<CONFIG:Release>:-O2>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # When optimising, GCC raises these inside its own std::string and std::optional.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(SNAKE3D_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
  endif()
endif()

if(SNAKE3D_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
