name: Sample
decklist: {drake: 3, Boar: 3, spring: 3}
