"""What a place is made of: shapes, materials, labels, the catalogue and layouts."""
