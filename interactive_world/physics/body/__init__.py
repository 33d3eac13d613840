"""The SMPL+H body: its state, skeleton, skin and head camera."""
