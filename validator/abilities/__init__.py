"""What cards do: one tree, which is read from English, worded and priced here and nowhere else."""
