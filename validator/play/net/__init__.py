"""One turn as sums: what each step takes and gives. It allows all that the engine allows, and a little more.

`changes` has the stocks, `cards` and `abilities` derive the changes, and `solving` finds the mixes that gain.
"""
