package dev.sojourn.dungeons.addon;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.api.dungeon.DungeonExtensions;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.lifecycle.Registration;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.platform.AddOnListeners;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The powerups and listeners that add-ons have registered. Safe on any thread. */
public final class DungeonExtensionRegistry implements DungeonExtensions {
  private final AddOnListeners<DungeonEvent> listeners = new AddOnListeners<>("A dungeon listener");
  private List<Powerup> added = List.of();
  private PowerupRegistry powerups = new PowerupRegistry(added);
  private boolean frozen;

  @Override
  public synchronized void addPowerup(Powerup powerup) {
    if (frozen) {
      throw new IllegalStateException(powerup.id() + " must be added before dungeons are read");
    }
    List<Powerup> more =
        Stream.concat(added.stream(), Stream.of(new AddOnPowerup(powerup))).toList();
    powerups = new PowerupRegistry(more);
    added = more;
  }

  @Override
  public Registration onEvent(Consumer<? super DungeonEvent> listener) {
    return listeners.add(listener);
  }

  /** Returns the built-in and added powerups. No more can be added after this call. */
  public synchronized PowerupRegistry powerups() {
    frozen = true;
    return powerups;
  }

  /** Passes an event to the add-ons' listeners. Call it on the tick thread. */
  public void announce(DungeonEvent event) {
    listeners.publish(event);
  }
}
