snake3d_module(app autopilot store view)
