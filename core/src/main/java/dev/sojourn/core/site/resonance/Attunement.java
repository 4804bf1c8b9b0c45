package dev.sojourn.core.site.resonance;

/** What a charm or relic lends to whoever holds it in the off hand. */
public record Attunement(Tendency tendency, Lean lean) {}
