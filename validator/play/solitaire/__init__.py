"""Playing a deck alone under the energy rules, as well as a quick player can."""
