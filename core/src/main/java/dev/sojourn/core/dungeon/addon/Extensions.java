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

/** What add-ons have registered, beside the built-in powerups. Any thread. */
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

  /** The powerups to read definitions against. None can be added from now on. */
  public synchronized Powerups powerups() {
    read = true;
    return powerups;
  }

  /** Tells the listeners. On the tick. */
  public void announce(DungeonEvent event) {
    listeners.tell(event);
  }
}
