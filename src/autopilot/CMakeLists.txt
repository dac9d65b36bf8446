snake3d_module(autopilot snake PRIVATE Threads::Threads)
