snake3d_module(tank core)
