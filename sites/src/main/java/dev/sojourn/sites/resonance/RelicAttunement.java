package dev.sojourn.sites.resonance;

/** The tendency and lean that a charm or relic gives to a player who holds it in the off hand. */
public record RelicAttunement(RelicTendency tendency, RelicLean lean) {}
