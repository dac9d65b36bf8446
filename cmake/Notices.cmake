# Writes the notices of everything built into the executable. The texts are those of the Debian
# packages that it was built from, so they cannot fall behind.
function(snake3d_write_notices output)
  set(parts
    "The Quicksand font, under the SIL Open Font License 1.1" doc/fonts-quicksand/copyright
    "CLI11" doc/libcli11-dev/copyright
    "fmt" doc/libfmt-dev/copyright
    "GLM" doc/libglm-dev/copyright
    "JSON for Modern C++" doc/nlohmann-json3-dev/copyright
    "stb" doc/libstb-dev/copyright
    "UTF8-CPP" doc/libutfcpp-dev/copyright
    "glad" doc/python3-glad/copyright
    "The Apache License, for the OpenGL registry in glad" common-licenses/Apache-2.0)
  if(WIN32)
    list(APPEND parts
      "GLFW" doc/libglfw3-dev/copyright
      "SDL" doc/libsdl2-dev/copyright
      "The MinGW-w64 runtime" doc/mingw-w64-common/copyright)
  endif()

  string(REPEAT = 80 rule)
  set(notices "snake3d contains the following work by others.\n")
  while(parts)
    list(POP_FRONT parts name file)
    if(EXISTS "/usr/share/${file}")
      file(READ "/usr/share/${file}" text)
    else()
      set(text "Its licence was not on the system that built this copy: see its own sources.\n")
      install(CODE "message(WARNING [[Before sharing this copy, add the notice of: ${name}]])")
    endif()
    string(APPEND notices "\n${rule}\n${name}\n${rule}\n\n${text}")
  endwhile()
  file(WRITE "${output}" "${notices}")
endfunction()
