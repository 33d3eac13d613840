"""TaskPacks, and the instances that seeds draw from them."""
