name: Red and Green starter
decklist:
  cinder-rat: 2
  ember-imp: 3
  ashfield-raider: 3
  flarewing: 2
  red-dragon: 2
  singe: 3
  pitfall: 2
  ember-wall: 2
  sapling-scout: 3
  grove-tender: 3
  rootspeaker: 2
  bramble-boar: 3
  canopy-stag: 2
  heartwood-elder: 2
  worldroot-colossus: 2
  sudden-bloom: 2
  living-hedge: 2
