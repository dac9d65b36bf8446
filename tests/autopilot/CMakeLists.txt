snake3d_tests(autopilot autopilot)
