"""What cardlint gives out: reports, exports, and the records that both are made of."""
