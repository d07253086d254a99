"""From the parts of sentences to abilities: what each condition covers, and what each pronoun stands for."""
