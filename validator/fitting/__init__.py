"""The mathematics of `calibrate`. It needs numpy and scipy."""
