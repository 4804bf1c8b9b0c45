package dev.sojourn.core.site.resonance;

/** The tendency and lean that a charm or relic gives to a player who holds it in the off hand. */
public record Attunement(Tendency tendency, Lean lean) {}
