# What cmake --install and CPack deliver. The game itself is one file, with its assets inside.
set(SNAKE3D_LICENSE "" CACHE STRING "The game's licence, as an SPDX expression")
set(SNAKE3D_METADATA_LICENSE "" CACHE STRING "The AppStream file's licence, a permissive one")
set(SNAKE3D_MAINTAINER "" CACHE STRING "The packages' maintainer, as Name <address>")
set(SNAKE3D_HOMEPAGE "" CACHE STRING "The address of the home page")
set(SNAKE3D_APP_ID local.snake3d.snake3d CACHE STRING "The AppStream ID: a domain, reversed")

include(GNUInstallDirs)
include(Notices)
set(inputs "${PROJECT_SOURCE_DIR}/cmake/packaging")
set(outputs "${PROJECT_BINARY_DIR}/packaging")
snake3d_write_notices("${outputs}/THIRD-PARTY-NOTICES.txt")

# Adds an element to the AppStream file, if its value has been chosen.
function(snake3d_metadata name value)
  string(REPLACE "&" "&amp;" value "${value}")
  string(JOIN " " opening ${name} ${ARGN})
  if(value)
    set(chosen_metadata "${chosen_metadata}\n  <${opening}>${value}</${name}>" PARENT_SCOPE)
  endif()
endfunction()

function(snake3d_install_gzipped file folder name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  execute_process(COMMAND gzip -9n INPUT_FILE "${file}" OUTPUT_FILE "${outputs}/${name}"
    COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${outputs}/${name}" DESTINATION "${folder}")
endfunction()

if(WIN32)
  install(TARGETS snake3d DESTINATION .)
  install(FILES "${outputs}/THIRD-PARTY-NOTICES.txt" DESTINATION .)
  set(CPACK_GENERATOR ZIP)
else()
  snake3d_metadata(project_license "${SNAKE3D_LICENSE}")
  snake3d_metadata(metadata_license "${SNAKE3D_METADATA_LICENSE}")
  snake3d_metadata(url "${SNAKE3D_HOMEPAGE}" [[type="homepage"]])
  configure_file("${inputs}/metainfo.xml.in" "${outputs}/metainfo.xml" @ONLY)

  if(SNAKE3D_LICENSE)
    set(terms "snake3d's licence is ${SNAKE3D_LICENSE}.")
  else()
    set(terms "No licence has been chosen for snake3d.")
  endif()
  file(WRITE "${outputs}/copyright" "${terms}\nFor work by others, see THIRD-PARTY-NOTICES.txt.\n")

  set(share "${CMAKE_INSTALL_DATAROOTDIR}")
  install(TARGETS snake3d)
  install(FILES "${inputs}/snake3d.desktop" DESTINATION "${share}/applications")
  install(FILES resources/icon.png DESTINATION "${share}/icons/hicolor/128x128/apps"
    RENAME snake3d.png)
  install(FILES "${outputs}/metainfo.xml" DESTINATION "${share}/metainfo"
    RENAME "${SNAKE3D_APP_ID}.metainfo.xml")
  install(FILES "${outputs}/copyright" "${outputs}/THIRD-PARTY-NOTICES.txt" TYPE DOC)
  snake3d_install_gzipped("${inputs}/snake3d.6" "${CMAKE_INSTALL_MANDIR}/man6" snake3d.6.gz)
  snake3d_install_gzipped("${PROJECT_SOURCE_DIR}/CHANGELOG.md" "${CMAKE_INSTALL_DOCDIR}"
    changelog.gz)
  set(CPACK_GENERATOR TGZ)
  if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
endif()

set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS # Whatever the builder's umask.
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_HOMEPAGE_URL "${SNAKE3D_HOMEPAGE}")
set(CPACK_PACKAGE_CONTACT "${SNAKE3D_MAINTAINER}")
if(NOT SNAKE3D_MAINTAINER)
  set(CPACK_PACKAGE_CONTACT "not set") # A .deb must have the field.
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_HOMEPAGE "${SNAKE3D_HOMEPAGE}")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Steer a growing snake up walls, under arches and through rings, on a journey
of 48 levels or on your own voxel models. There are twists, a daily challenge
and matches against friends or computer rivals, with Breakout and Tank on the
side.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads these while it runs, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libgl1, libegl1, libxcursor1, libxi6, libxinerama1, libxrandr2")
include(CPack)
