"""`calibrate`: fitting the weights to printed costs, or to playtest results. This needs numpy and scipy."""
