"""The deck that a cell of a log names: by its name or its file, or as a list of cards."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from validator.model.deck import Deck
from validator.model.errors import BadValue
from validator.model.lookup import CardIndex
from validator.model.project import Project
from validator.project.projects import contents_of
from validator.sources.playtests.game_log import LoggedDeck
from validator.system.paths import is_yaml
from validator.text.names import closest, loose
from validator.text.wording import listing, quote


class DeckIndex:
    def __init__(self, project: Project, log_file: str) -> None:
        self.project = project
        self.cards = CardIndex(project)
        self.folders = (project.root, os.path.dirname(log_file), "")
        self.by_name: dict[str, list[Deck]] = defaultdict(list)
        for deck in project.decks:
            if deck.name:
                self.by_name[loose(deck.name)].append(deck)
        named = set(self.by_name)
        for deck in project.decks:
            file = Path(deck.position.file)
            for name in {loose(file.name), loose(file.stem)} - named:
                self.by_name[name].append(deck)
        self.find = lru_cache(maxsize=4096)(self._find)
        self._card_id = cache(self._id_of)

    def _find(self, cell: str) -> LoggedDeck:
        if not cell:
            raise BadValue("a deck is missing", "give both decks")
        if decks := self.by_name.get(loose(" ".join(cell.split()))) or self._in_file(cell):
            if decks[1:]:
                files = listing(deck.position.file for deck in decks)
                raise BadValue(f"{quote(cell)} could be any of {files}", "give the path of one")
            entries = [(self.cards.require(entry.card).id, entry.copies) for entry in decks[0].entries]
            name = decks[0].name or Path(decks[0].position.file).stem
            if self.by_name.get(loose(name), [])[1:]:
                name += f" ({decks[0].position.file})"
            return LoggedDeck(name, tuple(card for card, copies in entries for _ in range(copies)))
        return self._listed(cell)

    def _in_file(self, cell: str) -> Sequence[Deck]:
        for folder in self.folders if is_yaml(cell) or cell.lower().endswith(".txt") else ():
            if os.path.isfile(path := os.path.join(folder, cell.replace("\\", "/"))):
                return contents_of(self.project, path).decks
        return ()

    def _listed(self, cell: str) -> LoggedDeck:
        parts = [part.strip() for part in re.split("[;,\n]", cell)]
        words = [
            word
            for part in parts
            for word in ([part] if len(part) < 200 and self.cards.find(part) else part.split())
        ]
        ids = list(map(self._card_id, words))
        if all(ids) and ids:
            cards = tuple(sorted(ids))
            return LoggedDeck(" ".join(cards), cards)
        if any(ids):
            raise BadValue(*self.cards.why_missing(words[ids.index("")]))
        match = closest(cell, tuple(self.by_name)) or next(
            (name for name in self.by_name if loose(cell) in name), None
        )
        hint = "give a deck file's name or path, or card ids with spaces between them"
        guess = match and (self.by_name[match][0].name or match)
        raise BadValue(f"there is no deck {quote(cell)}", f"did you mean {quote(guess)}?" if guess else hint)

    def _id_of(self, word: str) -> str:
        card = self.cards.find(word)
        return card.id if card else ""
