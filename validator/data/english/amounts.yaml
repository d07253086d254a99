# Amounts and stats, in the notation of grammar.yaml.

measures:
  count: |
    (the (total)? number of | the amount of | how many) {group}
    the number of {counter} <on {of:about} | removed (this way)? @of=this>
  stat: |
    <{of:about} 's | (its | their) @of=it | your @of=you> [(original | printed | base) @printed] (current)? <$stat | (life (total)?) @attribute=life>
    the [(original | printed | base) @printed] $stat of {of:about}

formulas:
  formula: |
    [(twice | double) @times=2 | {times:number} times | {before:number} (plus | more than)] {amount:measure} [plus {after:quantity}]

equals:
  measure: |
    equal to {amount:formula}
  event: |
    (equal to that (number | much) | that many | that much | the same number of)

bodies:
  change: |
    {atk:signed} / {def:signed}
    {atk:signed} $atk [(and | / | ,) {def:signed} ($def | health)]
    {def:signed} ($def | health) [(and | / | ,) {atk:signed} $atk]
    {both:signed} $atk and $def
  points: |
    {atk:digits} ($extra)? $atk [and {def:digits} ($extra)? $def]
    {def:digits} ($extra)? $def
    {both:digits} ($extra)? $atk and $def
  less: |
    <{atk:digits} (less | fewer) $atk | {def:digits} (less | fewer) $def | {both:digits} (less | fewer) $atk and $def>
  more: |
    <{atk:digits} $extra $atk [and {def:digits} $extra $def] | {def:digits} $extra $def | {both:digits} $extra $atk and $def>
  scaled: |
    <$atk @atk=1 | $def @def=1 | $atk and $def @both=1>
  body: |
    {atk:digits} / {def:digits}
    {atk:digits} $atk (and | / | ,)? {def:digits} $def

reminders:
  energy: |
    ((while | when)? (({~itself} | it) is)? in $usual_zone (,)?)? ({~itself} | it)? ((is)? worth | counts as | gives | provides | produces | makes) {number} ({~color})? energy ($a_turn)? ((,)? (not | instead of | rather than) (1 | one))? (((while | when) (it is)?)? in $usual_zone | as a source | (when | while) energized)? ((,)? (not | instead of | rather than) (1 | one))?
    ((while | when)? (({~itself} | it) is)? in $usual_zone (,)? ({~itself} | it)? pays {number} energy ($a_turn)? ($not_one)? | ({~itself} | it)? pays {number} energy ($a_turn)? ($not_one)? (((while | when) (it is)?)? in $usual_zone | as a source))
