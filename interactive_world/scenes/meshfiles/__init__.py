"""A user's own glTF and OBJ files, as objects and as scanned rooms."""
