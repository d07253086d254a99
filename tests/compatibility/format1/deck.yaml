name: Sample
decklist: {dragon: 3, No: 3, Wall: 1, spring: 1}
allow: {unplayable: {spring: It is here as a Conduit}}
