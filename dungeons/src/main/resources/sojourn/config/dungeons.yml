dungeons:
  # Dungeons are defined in datapacks. See docs/dungeons.md.
  enabled: true
