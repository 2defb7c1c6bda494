# Marks the root of the example project.
min-impact: low
