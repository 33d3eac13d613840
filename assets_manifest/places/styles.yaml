# Rooms ask for a finish by name, and items for a colour. `tiles` goes behind worktops and baths.
styles:
  nordic:
    kinds: flat house cafe
    finishes:
      floor: [planks e6cfa8]
      hard_floor: [tiles dcdad4, planks e6cfa8]
      wet_floor: [tiles b4b8ba]
      walls: [matt f2f0ea, matt e4e8e6, matt dde3e8]
      wet_walls: [matt f0f1ee]
      tiles: [metro, metro dde6ea]
    colors: {units: white, uppers: white, soft: grey, accent: blue, seats: white, rug: blue}

  terracotta:
    kinds: flat house cafe
    finishes:
      floor: [planks b98a5c]
      hard_floor: [tiles c58a68]
      wet_floor: [tiles d8bfa4]
      walls: [matt f1e3cc, matt ecd5ba, matt f3ead9]
      wet_walls: [matt f4ecdf]
      tiles: [metro f0dfb8, metro a9c7bd]
    colors: {units: yellow, uppers: white, soft: green, accent: orange, seats: brown, rug: red}

  navy:
    kinds: flat house
    finishes:
      floor: [planks 9c7450]
      hard_floor: [tiles e6e4de, stone d8d6d0]
      wet_floor: [tiles 5f6b78]
      walls: [matt e9e9e4, matt c9d5e0, matt efece4]
      wet_walls: [matt e6ecf0]
      tiles: [metro, metro 9fb9d4]
    colors: {units: blue, uppers: blue, soft: blue, accent: yellow, seats: black, rug: grey}

  sage:
    kinds: flat house cafe
    finishes:
      floor: [planks d4ae82]
      hard_floor: [tiles cfc8b6]
      wet_floor: [tiles a8b4a4]
      walls: [matt dfe5d4, matt f0ecdc, matt cfdac8]
      wet_walls: [matt eef1e8]
      tiles: [metro f2eedc, metro b5cfb0]
    colors: {units: green, uppers: green, soft: brown, accent: green, seats: white, rug: green}

  loft:
    kinds: flat house cafe
    finishes:
      floor: [planks 80644c, stone b0aeaa]
      hard_floor: [stone a9a8a5]
      wet_floor: [tiles 56585c]
      walls: [matt e4e2de, metro c08a70, matt d2d3d4]
      wet_walls: [matt dedfe0]
      tiles: [metro 70757a, metro]
    colors: {units: grey, uppers: grey, soft: orange, accent: grey, seats: black, rug: brown}

  rose:
    kinds: flat house
    finishes:
      floor: [fabric cbbfae]
      hard_floor: [tiles e4d9d0]
      wet_floor: [tiles c9b4b0]
      walls: [matt f2e2dc, matt f3eee6, matt e3dbe6]
      wet_walls: [matt f6eeea]
      tiles: [metro ecc8c4, metro]
    colors: {units: white, uppers: pink, soft: purple, accent: pink, seats: white, rug: purple}

  retro:
    kinds: flat house cafe
    finishes:
      floor: [planks c29058]
      hard_floor: [tiles 9db8b4]
      wet_floor: [tiles 8fb0bc]
      walls: [matt f3e9c4, matt cfe3de, matt f2ede0]
      wet_walls: [matt e8f1ee]
      tiles: [metro f4f0e0, metro 9fd0cc]
    colors: {units: red, uppers: white, soft: yellow, accent: red, seats: red, rug: orange}

  slate:
    kinds: office shop
    finishes:
      floor: [fabric 858d98]
      hard_floor: [tiles d6d8da]
      wet_floor: [tiles 9aa4ac]
      walls: [matt eef0f2, matt dde5ee]
      wet_walls: [matt f0f1ee]
      tiles: [metro]
    colors: {units: white, uppers: white, soft: blue, accent: blue, seats: black, rug: grey}

  birch:
    kinds: office shop pharmacy
    finishes:
      floor: [planks dfc49a]
      hard_floor: [tiles e4e6dc]
      wet_floor: [tiles b0bcb0]
      walls: [matt f3f2ec, matt e0ebdc]
      wet_walls: [matt eef3ee]
      tiles: [metro cfe4d0]
    colors: {units: white, uppers: white, soft: green, accent: green, seats: grey, rug: green}

  brick:
    kinds: office shop workshop
    finishes:
      floor: [planks a07c58]
      hard_floor: [stone b4b0a8]
      wet_floor: [tiles 7c7c7c]
      walls: [metro c48c72, matt ece6da]
      wet_walls: [matt e8e4dc]
      tiles: [metro]
    colors: {units: grey, uppers: grey, soft: brown, accent: red, seats: red, rug: red}

  whitewash:
    kinds: pharmacy workshop
    finishes:
      floor: [tiles cfd8de]
      hard_floor: [stone b8bcc0]
      wet_floor: [tiles 9aa4ac]
      walls: [metro eceeee, matt e6edf2]
      wet_walls: [matt f0f1ee]
      tiles: [metro]
    colors: {units: blue, uppers: white, soft: blue, accent: blue, seats: blue, rug: blue}
