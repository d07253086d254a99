"""What an action is worth on its card, given its list price."""

from decimal import Decimal

from validator.model.ability import Ability, Action, Target
from validator.model.game import Game
from validator.model.score import Term
from validator.pricing.assumptions.breadth import breadth, usual_number
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.factors import ONE, assumed, doubted, modifier, to_cents
from validator.pricing.assumptions.lengths import is_for_every_play
from validator.pricing.assumptions.uses import gives_energy, is_engine
from validator.pricing.bodies import ZERO, scaled
from validator.pricing.drawbacks import cannot_hurt, is_avoidable
from validator.pricing.lifetimes import is_one_use
from validator.text.wording import number
from validator.verbs import harms, is_aimed_badly, is_opaque, verb


def sized(action: Action, term: Term, economy: Economy) -> Term:
    """One target's worth, given its list price."""
    if action.points is not None or action.cost is not None:
        return term
    if action.kind in ("forbid", "lockout") and action.other and economy.share(action.other) < 1:
        term = scaled(term, to_cents(economy.share(action.other)), "that share of their cards")
    if _puts_this_into_play(action, economy):
        worth = economy.bearer.worth
        return Term(term.label, worth, f"{number(worth)} for this card in play", (), term.words)
    if (ceiling := _ceiling(action, term, economy)) and term.points > ceiling.points:
        working = f"{term.working}, but at most {number(ceiling.points)}, {ceiling.working}"
        term = term._replace(points=ceiling.points, working=working, shares=ceiling.shares)
    is_like_a_keyword = _is_part_of_the_body(action, economy.ability)
    if is_like_a_keyword and action.kind == "boost":
        return term
    is_plain = "plain" in verb(action.kind).traits or is_opaque(action) or is_like_a_keyword
    game = economy.game
    return doubted(term, game.doubt.plain if is_plain else game.doubt.guessed, game)


def _puts_this_into_play(action: Action, economy: Economy) -> bool:
    is_free = action.kind in ("raise", "deploy")
    return is_free and action.target is not None and action.target.is_this and economy.bearer.worth > 0


def _ceiling(action: Action, term: Term, economy: Economy) -> Term | None:
    target, destroy = action.target, economy.game.effects.get("destroy")
    if target is None:
        return None
    is_on_board = target.zone == "board" and "player" not in target.nouns
    if action.kind in ("damage", "weaken") and is_on_board and destroy and destroy.points:
        return Term("", destroy.points, "as for destroying it", ((("effects", "destroy", "points"), 1),))
    if action.kind == "discount" and not target.is_this and (free := free_card(economy)):
        return free
    if not isinstance(action.amount, int) or not action.amount:
        return None
    if action.kind == "discount" and target.is_this:
        return scaled(term, Decimal(economy.bearer.cost) / action.amount, "")._replace(working="its whole cost")
    if action.kind == "discard" and action not in economy.ability.payment:
        held = economy.assume.spare if target.side == "own" else Decimal(economy.game.deck.opening_hand)
        return scaled(term, held / action.amount, "")._replace(working="as the hand runs out")
    return None


def free_card(economy: Economy) -> Term | None:
    deploy = economy.game.effects.get("deploy")
    shares = ((("effects", "deploy", "points"), 1),)
    return (
        Term("", deploy.points, "as for playing a card for free", shares) if deploy and deploy.points else None
    )


def placed(action: Action, term: Term, economy: Economy) -> Term:
    """What it comes to on this card."""
    game, ability, target = economy.game, economy.ability, action.target
    if term.points < 0:
        if why := cannot_hurt(action, ability, economy.bearer, economy.game):
            return scaled(term, 0, why)
        if is_avoidable(action, economy.bearer):
            return scaled(term, modifier("avoidable", game).times, "cards that a deck can do without")
        return term
    is_immortal = _puts_this_into_play(action, economy) and ability.zone == "board" and not ability.limit
    if is_immortal or (gives_energy(action) and is_engine(economy)):
        term = scaled(term, modifier("engine", game).times, "cards or energy that keep coming")
    if ability.zone != "board":
        is_lasting = ability.kind == "static" or any(not one.is_about_this for one in ability.triggers)
        is_about_playing_it = target is not None and target.is_this and ability.zone == "hand"
        if is_lasting and not is_about_playing_it and not is_one_use(ability, economy.bearer):
            return assumed(
                term, modifier("out_of_reach", game).times, "being where nothing can answer it", game
            )
        return term
    return with_a_body(action, term, economy)


def with_a_body(action: Action, term: Term, economy: Economy) -> Term:
    """A card is a whole energy, however it comes."""
    ability, known = economy.ability, verb(action.kind)
    is_a_card = known.sends == "hand" and known.harms is not True
    is_discard = action.kind == "discard" and term.points > 0
    if economy.bearer.type != "creature" or ability.zone != "board" or is_a_card or is_discard:
        return term
    if _is_part_of_the_body(action, ability) or "as_cost" in action.how:
        return term
    return scaled(term, modifier("on_creature", economy.game).times, "coming with a Creature")


def reach(target: Target, action: Action, economy: Economy) -> Decimal:
    """How many targets' worth it is, on one side."""
    game = economy.game
    if is_for_every_play(action, economy):  # in a turn one card is played, and a few can be discarded
        share = to_cents(economy.share(target))
        return share * (game.assume.spare if target.is_several else 1)
    among = next((one.value for one in target.filters if one.attribute == "among"), None)
    if isinstance(among, Target):  # a part never costs more than the whole
        part = target._replace(filters=tuple(one for one in target.filters if one.value is not among))
        return min(reach(part, action, economy), reach(among, action, economy))
    count, everyone = economy.size(target.count), _everyone(target, action, economy)
    # Whoever chooses the row chooses that of the card they want.
    anywhere = target._replace(filters=tuple(one for one in target.filters if one.value != "chosen"))
    first = breadth(anywhere._replace(pick="chosen"), ONE, everyone, game) if anywhere != target else ZERO
    many = breadth(target, count, everyone, game, is_hostile(action, game))
    if not first:
        return many
    return many + first - breadth(target._replace(pick="chosen"), ONE, everyone, game)


def is_hostile(action: Action, game: Game) -> bool:
    """Whether it needs the opponent to have such a card."""
    return bool(harms(action.kind, game)) and action.target is not None and action.target.side != "own"


def _everyone(target: Target, action: Action, economy: Economy) -> Decimal:
    """How many cards one player has in its zone."""
    game = economy.game
    if target.binding and target.pick == "all" and target.zone != "board":
        return economy.headcount(target, True)
    if target.pick == "rest" or target.zone not in ("hand", "energy", "discards"):
        return usual_number(target, game)
    if target.zone == "hand" and target.side == "enemy":  # hand payment can play a card on the first turn
        return Decimal(game.deck.opening_hand)
    pile = Target(("card",), "enemy" if target.side == "enemy" else "own", "all", zone=target.zone)
    most = economy.headcount(pile, not is_aimed_badly(action, game))
    return most if target.pick in ("all", "any_number", "up_to") else max(most, game.targets["pile"])


def _is_part_of_the_body(action: Action, ability: Ability) -> bool:
    """What a Creature has or brings from the start is as good as printed stats."""
    is_at_once = all(one.name == "enter" and one.is_about_this for one in ability.triggers)
    is_on_this = action.target is not None and action.target.is_this
    is_priced_by_hand = action.points is not None
    return is_priced_by_hand or (
        is_at_once and ability.kind != "activated" and (is_on_this or action.kind == "create")
    )
