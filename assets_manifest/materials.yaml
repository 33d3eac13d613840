palettes:
  bright:
    {red: "d32424", orange: "f47c14", yellow: "f8d81c", green: "26993c", blue: "1f5fd0",
     purple: "7a34b4", pink: "f78fc0", brown: "7a4a26", black: "1d1d20", white: "f6f5f1",
     grey: "8d9094"}
  muted:
    {red: "a93c34", orange: "cf7a3c", yellow: "ddb748", green: "6f9478", blue: "476c9c",
     purple: "7a5c96", pink: "e2a6b0", brown: "86603f", black: "2b2c30", white: "f2f0ea",
     grey: "94979b"}

# `repeat` is the distance in metres over which a texture repeats.
finishes:
  matt: {}
  paint: {gloss: 0.15}
  plastic: {gloss: 0.4}
  ceramic: {gloss: 0.7}
  glass: {gloss: 0.9, color: "14171c"}
  card: {gloss: 0.05}
  glow: {glow: 1}
  screen: {glow: 0.9, gloss: 0.3}
  ceiling: {color: "f8f7f4", glow: 0.35}
  steel: {color: "c9cdd2", gloss: 0.6, metal: 0.7}
  brass: {color: "d6a83c", gloss: 0.6, metal: 0.6}
  iron: {color: "26272a", gloss: 0.25}
  wood: {texture: wood, repeat: 0.7, gloss: 0.15}
  oak: {texture: wood, repeat: 0.7, gloss: 0.2, color: "cfa372"}
  walnut: {texture: wood, repeat: 0.7, gloss: 0.2, color: "8c6142"}
  birch: {texture: wood, repeat: 0.7, gloss: 0.1, color: "f0dfc0"}
  planks: {texture: planks, repeat: 2.4, gloss: 0.2, color: "d4ae82"}
  tiles: {texture: tiles, repeat: 0.8, gloss: 0.3}
  metro: {texture: metro, repeat: 0.64, gloss: 0.6}
  fabric: {texture: fabric, repeat: 0.25}
  check: {texture: check, repeat: 0.08}
  plaid: {texture: check, repeat: 0.3}
  stone: {texture: stone, repeat: 0.5, gloss: 0.35, color: "f4f0e8"}
  wicker: {texture: wicker, repeat: 0.12, color: "d8b27a"}
  food: {texture: crust, repeat: 0.12, gloss: 0.15}
  leaf: {gloss: 0.3, color: "3f8140"}
