package dev.sojourn.runtime.wiring;

import dev.sojourn.runtime.addon.AddOnRegistry;
import java.util.List;

/** The three systems, as a server's add-ons have extended them. */
public record GameSystems(TeleportSystem teleport, SiteSystem sites, DungeonSystem dungeons) {
  /** Their sections of the config. */
  public static final List<String> NAMES =
      with(AddOnRegistry.none()).all().stream().map(GameSystem::name).toList();

  public static GameSystems with(AddOnRegistry addOns) {
    return new GameSystems(
        new TeleportSystem(addOns.teleport()),
        new SiteSystem(),
        new DungeonSystem(addOns.dungeons()));
  }

  /** In the order in which they start. */
  public List<GameSystem<?>> all() {
    return List.of(teleport, sites, dungeons);
  }
}
