dungeons:
  # Dungeons are defined in datapacks. See docs/authors/dungeons.md.
  enabled: true
