# Amounts and stats, in the notation of grammar.yaml.

measures:
  count: |
    the number of {group}
  stat: |
    <{of:about} 's | (its | their) @of=it | your @of=you> [(original | printed | base) @printed] (current)? $stat
    the $stat of {of:about}

equals:
  measure: |
    equal to {amount:measure}
  event: |
    (that many | that much | the same number of)

bodies:
  change: |
    {atk:signed} / {def:signed}
    {atk:signed} $atk [(and | / | ,) {def:signed} $def]
    {def:signed} $def [(and | / | ,) {atk:signed} $atk]
    {both:signed} $atk and $def
  points: |
    {atk:digits} $atk [and {def:digits} $def]
    {def:digits} $def
    {both:digits} $atk and $def
  body: |
    {atk:digits} / {def:digits}
    {atk:digits} ATK (and | / | ,) {def:digits} DEF

reminders:
  energy: |
    ((while | when)? (({~this} | it) is)? in ({~owner} | the)? Energy Zone (,)?)? ({~this} | it)? ((is)? worth | counts as | gives | provides | produces | pays | makes) {number} ({~color})? energy ($a_turn)? ((,)? (not | instead of | rather than) (1 | one))? ((while)? in ({~owner} | the)? Energy Zone | as a source | (when | while) energized)? ((,)? (not | instead of | rather than) (1 | one))?
