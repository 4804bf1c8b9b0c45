package dev.sojourn.server.wiring;

import java.util.List;

/** The systems of the server, in the order in which they start. */
public final class Systems {
  public static final List<GameSystem<?>> ALL = List.of(new TeleportSystem(), new SiteSystem(), new DungeonSystem());

  private Systems() {}
}
