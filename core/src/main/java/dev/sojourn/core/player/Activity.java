package dev.sojourn.core.player;

import dev.sojourn.core.text.Message;

/** Something that takes a player's whole attention. */
public enum Activity {
  TELEPORT(Message.of("player.busy.teleport")),
  SITE(Message.of("player.busy.site")),
  DUNGEON(Message.of("player.busy.dungeon"));

  @SuppressWarnings("ImmutableEnumChecker") // A message is immutable, though not annotated so.
  private final Message refusal;

  Activity(Message refusal) {
    this.refusal = refusal;
  }

  /** Tells a player who is doing this why they cannot do something else, and how to get out. */
  public Message refusal() {
    return refusal;
  }
}
