package dev.sojourn.server.wiring;

import java.util.List;

/** The systems of the server, in the order in which they start. */
public final class Systems {
  public static final TeleportSystem TELEPORT = new TeleportSystem();
  public static final List<GameSystem<?>> ALL =
      List.of(TELEPORT, new SiteSystem(), new DungeonSystem());

  private Systems() {}
}
