package dev.sojourn.common.player;

import dev.sojourn.platform.Message;

/** What a player can be busy with. A player is in one activity at most. */
public enum PlayerActivity {
  TELEPORT(Message.of("player.busy.teleport")),
  SITE(Message.of("player.busy.site")),
  DUNGEON(Message.of("player.busy.dungeon"));

  @SuppressWarnings("ImmutableEnumChecker") // A message is immutable, though not annotated so.
  private final Message refusal;

  PlayerActivity(Message refusal) {
    this.refusal = refusal;
  }

  /**
   * The message that tells a busy player why they cannot start something else, and how to leave.
   */
  public Message refusal() {
    return refusal;
  }
}
