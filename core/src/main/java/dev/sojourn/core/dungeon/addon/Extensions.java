package dev.sojourn.core.dungeon.addon;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.api.dungeon.DungeonExtensions;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.lifecycle.Registration;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.platform.AddOnListeners;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The powerups and listeners that add-ons have registered. Safe on any thread. */
public final class Extensions implements DungeonExtensions {
  private final AddOnListeners<DungeonEvent> listeners = new AddOnListeners<>("A dungeon listener");
  private List<Powerup> added = List.of();
  private Powerups powerups = new Powerups(added);
  private boolean read;

  @Override
  public synchronized void addPowerup(Powerup powerup) {
    if (read) {
      throw new IllegalStateException(powerup.id() + " must be added before dungeons are read");
    }
    List<Powerup> more = Stream.concat(added.stream(), Stream.of(new Added(powerup))).toList();
    powerups = new Powerups(more);
    added = more;
  }

  @Override
  public Registration onEvent(Consumer<? super DungeonEvent> listener) {
    return listeners.add(listener);
  }

  /** Returns the built-in and added powerups. No more can be added after this call. */
  public synchronized Powerups powerups() {
    read = true;
    return powerups;
  }

  /** Passes an event to the add-ons' listeners. Call it on the tick thread. */
  public void announce(DungeonEvent event) {
    listeners.tell(event);
  }
}
