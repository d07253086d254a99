from tests.helpers import card, check, only, write
from tests.play.pools import entry

QUIET = "format: 3\nrules: {overstatted: off, understatted: off, free-effect: off}"
ADEPT = entry("Adept", "creature | 3 any | Your spells cost 1 less.")
SPARK = entry("Spark", "spell | 2 any | Deal 1 damage. Return this to your hand.")
CALL = entry("Call", "spell | 3 any | Return a Creature from your discards to the board.")
TRIO = [
    entry("Gate", "creature | 3 any | When you Reclaim this, energize a card from your hand."),
    entry("Spring", "creature | 3 any | Cards you energize enter ready."),
    entry("Sting", "creature | 3 any | Whenever you Reclaim a card, deal 1 damage."),
]


def giant(cost):
    return entry(f"Giant {cost}", f"creature | {cost} any | ")


def test_a_combo_names_each_card_and_has_the_steps(cli):
    finding = only(check([ADEPT, SPARK, card()], QUIET))
    assert (finding.rule, finding.severity) == ("combo", "error")
    assert finding.message == "Adept and Spark loop without end, for damage each time"
    assert "1. Start with 2 copies of Adept in play; Spark in hand." in cli("check").out


def test_a_waiver_on_either_card_covers_it_and_is_in_use():
    waiver = {"allow": {"combo": "Two copies are rare"}}
    for cards in ([ADEPT | waiver, SPARK], [ADEPT, SPARK | waiver], [TRIO[0] | waiver, *TRIO[1:]]):
        report = check(cards, QUIET)
        assert (report.findings, len(report.waived)) == ((), 1)


def test_only_a_new_loop_is_blamed(cli, commit):
    def blamed():
        return [(one["rule"], one["card"]) for one in cli("check --base HEAD --format json").json["findings"]]

    commit({"game.yaml": QUIET, "a.yaml": [SPARK], "b.yaml": TRIO[1:]})
    write({"c.yaml": [ADEPT]})
    assert blamed() == [("combo", "adept")]
    commit({})
    write({"d.yaml": TRIO[:1]})
    assert blamed() == [("combo", "gate")]
    commit({})
    write({"d.yaml": [TRIO[0] | {"cost": "4 any"}], "a.yaml": [SPARK | {"flavor": "Again!"}]})
    assert blamed() == []


def test_a_blowout_is_reported_once_on_the_helper():
    finding = only(check([CALL, giant(6), giant(7)], QUIET))
    assert finding.message == "Call can get Giant 7 into play on turn 1, where turn 4 is usual"
    assert not check([CALL, giant(5)], QUIET).findings
    assert not check([CALL, giant(7)], QUIET.replace("}", ", blowout: off}")).findings


def test_explain_and_audit_show_the_lines_that_a_card_is_in(cli):
    write({"game.yaml": QUIET, "cards.yaml": [ADEPT, SPARK, CALL, giant(7), card()]})
    assert "Adept and Spark loop, for damage\n  1. Start with" in cli("explain adept").out
    assert "Giant 7 on turn 1 (usually turn 4), with Call" in cli("explain call").out
    assert cli("explain imp --format json").json["loops"] == []
    audit = cli("audit --format json").json
    assert ([one["cards"] for one in audit["loops"]], audit["openings"][0]["with"]) == (
        [["adept", "spark"]],
        ["call"],
    )


def test_a_search_that_does_not_finish_is_no_pass(monkeypatch):
    monkeypatch.setattr("validator.play.combos.search.STEPS_TO_START_WITH", -1000)
    findings = check([ADEPT, SPARK], QUIET).findings
    assert {(one.rule, one.severity, "may loop" in one.message) for one in findings} == {
        ("combo", "error", True)
    }
    finding = only(check([CALL, giant(7)], QUIET.replace("}", ", combo: off}")))
    assert (finding.rule, finding.severity, "may get a card" in finding.message) == ("blowout", "error", True)


def test_three_cards_are_found_in_any_check():
    assert only(check(TRIO, QUIET)).message.startswith("Gate, Spring and Sting loop without end")


def test_a_card_in_many_loops_is_one_finding_and_combos_lists_each(cli):
    sparks = [SPARK | {"name": f"Spark {number}"} for number in range(1, 6)]
    finding = only(check([*sparks, ADEPT], QUIET))
    assert (finding.card, len(finding.others), bool(finding.steps)) == ("adept", 5, True)
    assert finding.message.startswith("Adept is in 5 loops without end, with Spark 1, Spark 2")
    assert len(cli("combos --format json").json["loops"]) == 5
    assert cli("review --accept-all --reason fine").status == cli("check").status == 0
