# The JSON fields that releases have printed, as paths through objects and lists. Add to them freely.
- project: format1
  command: audit
  fields: format curve.cost curve.red curve.green curve.black curve.blue curve.all types.type types.red types.green
    types.black types.blue types.all rarities.rarity rarities.red rarities.green rarities.black rarities.blue rarities.all
    delta_by_color.color delta_by_color.cards delta_by_color.mean delta_by_color.spread delta_by_color.lowest delta_by_color.highest
    delta_by_cost.cost delta_by_cost.cards delta_by_cost.mean delta_by_cost.spread delta_by_cost.lowest delta_by_cost.highest
    delta_by_set.set delta_by_set.cards delta_by_set.mean delta_by_set.spread delta_by_set.lowest delta_by_set.highest
    pips.color pips.cards pips.pips_a_card pips.share_of_cost pips.with_no_pips pips.with_2_or_more abilities.ability
    abilities.red abilities.green abilities.black abilities.blue abilities.all coverage.color coverage.conduits
    coverage.blocks coverage.creatures waivers.id waivers.deck waivers.rule waivers.reason waivers.up_to synergy.id
    synergy.delta_on synergy.on synergy.delta_off synergy.off plan.where plan.wanted plan.cards plan.status findings.rule
    findings.severity findings.card findings.file findings.line findings.column findings.message findings.hint findings.notes
    findings.related summary.cards summary.errors summary.warnings summary.waived summary.unread
- project: starter1
  command: calibrate -o ../fitted.yaml
  fields: format weights.name weights.old weights.new weights.error weights.kept cards passed_over brought_in outliers
    left_out.cost_error left_out.cost_error_before left_out.lean tolerance.over tolerance.under verdicts
- project: starter1
  command: check
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.atk cards.def cards.budget
    cards.spent cards.delta cards.file cards.line findings summary.cards summary.errors summary.warnings summary.waived
    summary.unread
- project: format2
  command: check
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.atk cards.def cards.budget
    cards.spent cards.delta cards.file cards.line cards.own_type cards.unpriced findings.rule findings.severity
    findings.card findings.file findings.line findings.column findings.message findings.hint findings.notes findings.fixes.by
    findings.fixes.set.atk findings.fixes.set.cost findings.related summary.cards summary.errors summary.warnings
    summary.waived summary.unread
- project: format3
  command: check
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.atk cards.def cards.budget
    cards.spent cards.delta cards.doubt cards.file cards.line cards.own_type cards.unpriced findings.rule findings.severity
    findings.card findings.file findings.line findings.column findings.message findings.hint findings.notes findings.fixes.by
    findings.fixes.set.atk findings.fixes.set.cost findings.cause findings.related summary.cards summary.errors
    summary.warnings summary.waived summary.unread
- project: format3
  command: combos
  fields: format complete left_out not_finished loops.cards loops.gains loops.steps openings first_turn
- project: format1
  command: diff --set budget.pip=2 --set budget.atk=3
  fields: format changes.id changes.change changes.before.id changes.before.name changes.before.type changes.before.color
    changes.before.cost changes.before.total changes.before.atk changes.before.def changes.before.budget changes.before.spent
    changes.before.delta changes.before.file changes.before.line changes.before.pips changes.before.generic changes.before.rules_text
    changes.before.keywords changes.before.effects.kind changes.before.effects.amount changes.before.effects.when
    changes.before.rarity changes.before.set changes.before.text changes.before.flavor changes.before.art changes.before.tags
    changes.before.notes changes.before.x-artist changes.after.id changes.after.name changes.after.type changes.after.color
    changes.after.cost changes.after.total changes.after.atk changes.after.def changes.after.budget changes.after.spent
    changes.after.delta changes.after.file changes.after.line changes.after.pips changes.after.generic changes.after.rules_text
    changes.after.keywords changes.after.effects.kind changes.after.effects.amount changes.after.effects.when changes.after.rarity
    changes.after.set changes.after.text changes.after.flavor changes.after.art changes.after.tags changes.after.notes
    changes.after.x-artist changes.fields changes.unreadable changes.before.allow.overstatted.reason changes.before.allow.overstatted.up_to
    changes.after.allow.overstatted.reason changes.after.allow.overstatted.up_to changes.before.effects.points changes.before.effects.text
    changes.after.effects.points changes.after.effects.text settings.key settings.before settings.after decks verdicts.id
    verdicts.before verdicts.after waivers
- project: format1
  command: explain dragon
  fields: format card.id card.name card.type card.color card.cost card.total card.atk card.def card.budget card.spent
    card.delta card.file card.line card.pips card.generic card.rules_text card.keywords card.effects.kind card.effects.amount
    card.effects.when card.rarity card.set card.text card.flavor card.art card.tags card.notes card.allow card.x-artist
    budget.label budget.points budget.working spent.label spent.points spent.working odds.colors odds.turn odds.discards
    odds.chance findings waived
- project: format1
  command: explain unpriced-text
  fields: format rule default waivable manual
- project: format2
  command: explain drake
  fields: format card.id card.name card.type card.color card.cost card.total card.atk card.def card.budget card.spent
    card.delta card.file card.line card.own_type card.unpriced card.pips card.generic card.rules_text card.keywords
    card.effects.kind card.effects.amount card.effects.when card.effects.words card.rarity card.set card.text card.flavor
    card.art card.tags card.notes card.allow budget.label budget.points budget.working budget.words spent.label
    spent.points spent.working spent.words read_as odds.colors odds.turn odds.discards odds.chance findings waived
- project: format3
  command: explain omen
  fields: format card.id card.name card.type card.color card.cost card.total card.atk card.def card.budget card.spent
    card.delta card.doubt card.file card.line card.own_type card.unpriced card.pips card.generic card.rules_text
    card.mechanics card.keywords card.effects.kind card.effects.when card.effects.words card.rarity card.set card.text
    card.means card.flavor card.art card.tags card.notes card.allow card.meaning.keywords card.meaning.abilities.node
    card.meaning.abilities.kind card.meaning.abilities.steps.node card.meaning.abilities.steps.kind card.meaning.abilities.steps.target.node
    card.meaning.abilities.steps.target.nouns card.meaning.abilities.triggers.node card.meaning.abilities.triggers.name
    card.meaning.abilities.triggers.subject.node card.meaning.abilities.triggers.subject.nouns card.meaning.abilities.triggers.subject.side
    card.meaning.abilities.triggers.subject.pick card.meaning.abilities.zone budget.label budget.points budget.working
    budget.words budget.doubt spent.label spent.points spent.working spent.words spent.doubt free.way free.budget
    free.label free.points free.working free.words free.doubt read_as meaning.keywords meaning.abilities.node meaning.abilities.kind
    meaning.abilities.steps.node meaning.abilities.steps.kind meaning.abilities.steps.target.node meaning.abilities.steps.target.nouns
    meaning.abilities.triggers.node meaning.abilities.triggers.name meaning.abilities.triggers.subject.node meaning.abilities.triggers.subject.nouns
    meaning.abilities.triggers.subject.side meaning.abilities.triggers.subject.pick meaning.abilities.zone odds.colors
    odds.turn odds.discards odds.chance findings.rule findings.severity findings.card findings.file findings.line
    findings.column findings.message findings.hint findings.notes findings.fixes findings.cause findings.related
    waived loops openings
- project: starter1
  command: export --private --where 'r:legendary or k:conduit or effect:custom'
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.pips cards.generic cards.atk
    cards.def cards.keywords cards.rules_text cards.rarity cards.set cards.budget cards.spent cards.delta cards.effects.kind
    cards.effects.when cards.text cards.flavor cards.art cards.tags cards.notes cards.file cards.line cards.effects.amount
    cards.effects.points cards.effects.text cards.allow.overstatted.reason cards.allow.overstatted.up_to
- project: format2
  command: export --private
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.pips cards.generic cards.atk
    cards.def cards.keywords cards.rules_text cards.rarity cards.set cards.budget cards.spent cards.delta cards.effects.kind
    cards.effects.amount cards.effects.when cards.effects.words cards.text cards.flavor cards.art cards.tags cards.notes
    cards.file cards.line cards.unpriced cards.own_type cards.effects.cost cards.effects.points cards.effects.text
    cards.allow.overstatted.reason cards.allow.overstatted.up_to
- project: format3
  command: export --private --deck deck.txt
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.pips cards.generic cards.atk
    cards.def cards.keywords cards.rules_text cards.rarity cards.set cards.budget cards.spent cards.delta cards.effects.kind
    cards.effects.words cards.text cards.flavor cards.art cards.tags cards.notes cards.allow cards.file cards.line
    cards.unpriced cards.own_type cards.means cards.copies cards.meaning.keywords cards.meaning.abilities.node cards.meaning.abilities.kind
    cards.meaning.abilities.steps.node cards.meaning.abilities.steps.condition.node cards.meaning.abilities.steps.condition.card.node
    cards.meaning.abilities.steps.condition.card.nouns cards.meaning.abilities.steps.condition.card.side cards.meaning.abilities.steps.condition.card.pick
    cards.meaning.abilities.steps.condition.filters.node cards.meaning.abilities.steps.condition.filters.attribute
    cards.meaning.abilities.steps.condition.filters.value.node cards.meaning.abilities.steps.condition.filters.value.nouns
    cards.meaning.abilities.steps.condition.filters.value.side cards.meaning.abilities.steps.steps.node cards.meaning.abilities.steps.steps.kind
    cards.meaning.abilities.steps.steps.target.node cards.meaning.abilities.steps.steps.target.nouns cards.meaning.abilities.steps.steps.target.side
    cards.meaning.abilities.steps.steps.target.pick cards.meaning.abilities.steps.steps.stats cards.effects.amount
    cards.effects.when cards.meaning.abilities.steps.kind cards.meaning.abilities.steps.amount cards.meaning.abilities.triggers.node
    cards.meaning.abilities.triggers.name cards.meaning.abilities.triggers.subject.node cards.meaning.abilities.triggers.subject.nouns
    cards.meaning.abilities.triggers.subject.side cards.meaning.abilities.triggers.subject.pick cards.meaning.abilities.triggers.how
    cards.meaning.abilities.zone cards.meaning.abilities.steps.target.node cards.meaning.abilities.steps.target.nouns
    cards.meaning.abilities.steps.target.side cards.meaning.abilities.steps.token.node cards.meaning.abilities.steps.token.type
    cards.meaning.abilities.steps.token.atk cards.meaning.abilities.steps.token.def cards.meaning.abilities.steps.token.copies
    cards.meaning.abilities.steps.token.name cards.meaning.abilities.steps.token.colors cards.meaning.abilities.steps.token.text.node
    cards.meaning.abilities.steps.token.text.kind cards.meaning.abilities.steps.token.text.steps.node cards.meaning.abilities.steps.token.text.steps.kind
    cards.meaning.abilities.steps.token.text.steps.amount cards.meaning.abilities.steps.token.text.triggers.node
    cards.meaning.abilities.steps.token.text.triggers.name cards.meaning.abilities.steps.token.text.triggers.subject.node
    cards.meaning.abilities.steps.token.text.triggers.subject.nouns cards.meaning.abilities.steps.token.text.triggers.subject.side
    cards.meaning.abilities.steps.token.text.triggers.subject.pick
- project: format2
  command: fix --dry-run
  fields: format fixed.id fixed.file fixed.line fixed.set.atk by_hand left diff summary.cards summary.errors summary.warnings
    summary.waived summary.unread
- project: format1
  command: import sheet.csv -o .
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.atk cards.def cards.budget
    cards.spent cards.delta cards.file cards.line findings.rule findings.severity findings.card findings.file findings.line
    findings.column findings.message findings.hint findings.notes findings.related summary.cards summary.errors
    summary.warnings summary.waived summary.unread
- project: format1
  command: list --sort -delta
  fields: format cards.id cards.name cards.type cards.color cards.cost cards.total cards.atk cards.def cards.budget
    cards.spent cards.delta cards.file cards.line
- project: format1
  command: odds dragon --turn 4
  fields: format odds.turn odds.discards odds.chance cost deck on_curve.turn on_curve.chance first_without_discard.turn
    first_without_discard.chance first_with_whole_hand.turn first_with_whole_hand.chance
- project: format1
  command: odds '1R + 1' --color red,green --discards 1
  fields: format odds.turn odds.discards odds.chance cost deck on_curve.turn on_curve.chance first_without_discard.turn
    first_without_discard.chance first_with_whole_hand.turn first_with_whole_hand.chance
- project: format1
  command: odds --deck deck.yaml
  fields: format deck cards.id cards.name cards.copies cards.cost cards.turn cards.discards cards.chance cards.verdict
    curve.1 curve.2 curve.3 curve.4 curve.5 blocks.color blocks.blocks blocks.creatures
- project: format1
  command: odds --table --turn 2
  fields: format size threshold discards table.pips table.generic table.total table.turn table.cards
- project: format2
  command: phrases
  fields: format phrases.words phrases.cards phrases.kind phrases.lines phrases.hint phrases.slip_for
- project: format3
  command: phrases
  fields: format phrases.words phrases.cards phrases.kind phrases.lines phrases.hint phrases.slip_for phrases.rewordings
- project: format1
  command: play scenario.yaml
  fields: format scenario steps.legal steps.reason steps.ready board.A1.atk board.A1.def board.A2.atk board.A2.def
    cells.A1.card cells.A1.owner cells.A2.card cells.A2.owner findings
- project: format2
  command: play scenario.yaml
  fields: format scenario steps.legal steps.reason steps.ready board.A1.atk board.A1.def cells.A1.card cells.A1.owner
    findings
- project: format3
  command: play effects.yaml
  fields: format scenario steps.legal steps.reason steps.ready steps.effects end.hand end.energy end.sources end.life
    payoffs.heal board cells findings
- project: format3
  command: try 'When this enters, deal 2 damage.' --stats 2/2
  fields: format card.id card.name card.type card.color card.cost card.total card.atk card.def card.budget card.spent
    card.delta card.doubt card.file card.line card.own_type card.unpriced card.pips card.generic card.rules_text
    card.mechanics card.keywords card.effects.kind card.effects.amount card.effects.when card.effects.words card.rarity
    card.set card.text card.means card.flavor card.art card.tags card.notes card.allow card.meaning.keywords card.meaning.abilities.node
    card.meaning.abilities.kind card.meaning.abilities.steps.node card.meaning.abilities.steps.kind card.meaning.abilities.steps.amount
    card.meaning.abilities.triggers.node card.meaning.abilities.triggers.name card.meaning.abilities.triggers.subject.node
    card.meaning.abilities.triggers.subject.nouns card.meaning.abilities.triggers.subject.side card.meaning.abilities.triggers.subject.pick
    read_as budget spent.label spent.points spent.working spent.words spent.doubt free findings fair_costs fair_odds
    similar rewordings loops openings yaml row.Name row.Type row.Cost row.Attack row.Text row.Allow
- project: format3
  command: try 'Draw 2 crads.' --cost 2
  fields: format card.id card.name card.type card.color card.cost card.total card.atk card.def card.budget card.spent
    card.delta card.doubt card.file card.line card.own_type card.unpriced card.pips card.generic card.rules_text
    card.mechanics card.keywords card.effects card.rarity card.set card.text card.means card.flavor card.art card.tags
    card.notes card.allow card.meaning.keywords card.meaning.abilities read_as budget.label budget.points budget.working
    budget.words budget.doubt spent free findings.rule findings.severity findings.card findings.file findings.line
    findings.column findings.message findings.hint findings.notes findings.fixes findings.cause findings.related
    fair_costs fair_odds similar rewordings.words rewordings.reads rewordings.changes loops openings yaml row.Name
    row.Type row.Cost row.Attack row.Text row.Allow
