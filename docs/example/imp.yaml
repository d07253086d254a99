name: Pyre Imp
type: creature
color: red
cost: 1R + 1 any
atk: 3
def: 2
text: When this enters, deal 3 damage.
