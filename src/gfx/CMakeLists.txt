snake3d_module(gfx scene PRIVATE assets core glad)
