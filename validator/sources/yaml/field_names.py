"""What other games and other spreadsheets call a card's fields."""

_OTHER_NAMES = {
    "id": "card id, slug",
    "name": "card name, card, title, card title",
    "type": "card type",
    "color": "colour, colors, colours, element, card color, faction",
    "cost": "mana cost, energy cost, casting cost, card cost, mana, energy",
    "atk": "attack, power, att, pow, strength",
    "def": "defense, defence, health, toughness, hp, life",
    "keywords": "keyword, abilities",
    "effects": "effect",
    "rarity": "",
    "set": "expansion",
    "text": "rules text, rules, card text, description, oracle text, ability, ability text",
    "means": "",
    "flavor": "flavour, flavor text, flavour text",
    "art": "image, artwork, picture, illustration",
    "tags": "tag",
    "notes": "note, comment, comments",
    "allow": "waivers",
}
FIELDS = tuple(_OTHER_NAMES)
SYNONYMS = {other: field for field, others in _OTHER_NAMES.items() for other in others.split(", ") if other}
