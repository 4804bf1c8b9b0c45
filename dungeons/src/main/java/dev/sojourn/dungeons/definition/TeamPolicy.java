package dev.sojourn.dungeons.definition;

/** Who may join a run under {@link AdmissionMode#PARTY}. */
public enum TeamPolicy {
  PARTY,
  SOLO,
  /** Anyone may join it. */
  OPEN
}
