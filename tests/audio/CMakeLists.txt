if(SNAKE3D_SOUND)
  snake3d_tests(audio audio assets)
endif()
