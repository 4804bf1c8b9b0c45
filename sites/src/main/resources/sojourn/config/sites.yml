# Events on the world's ruins. Their types come from datapacks: see docs/authors/site-types.md.
sites:
  enabled: true
