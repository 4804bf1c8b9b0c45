package dev.sojourn.testkit.simulation;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.rtp.config.Extensions;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;

/**
 * Misbehaving add-ons: listeners and a powerup that always throw, and a verifier that can be made
 * to throw or to hang.
 */
final class AddOns {
  enum Verifier {
    SOUND,
    THROWS,
    NEVER_ANSWERS
  }

  private static final class Tantrum extends RuntimeException {
    Tantrum() {
      super("A faulty add-on", null, false, false);
    }
  }

  record Cursed(String id, int maxLevel, String icon) implements Powerup {
    Cursed() {
      this("test:cursed", 3, "minecraft:flint");
    }

    @Override
    public void onGranted(Bearer bearer) {
      throw new Tantrum();
    }

    @Override
    public void onEvent(Bearer bearer, PowerupEvent event) {
      throw new Tantrum();
    }

    @Override
    public void onRemoved(Bearer bearer) {
      throw new Tantrum();
    }
  }

  final Extensions teleport = new Extensions();
  private Verifier verifier = Verifier.SOUND;

  AddOns(Events events) {
    teleport.addVerifier(landing ->
        switch (verifier) {
          case SOUND -> CompletableFuture.completedFuture(true);
          case THROWS -> throw new Tantrum();
          case NEVER_ANSWERS -> new CompletableFuture<>();
        });
    teleport.onTeleport(AddOns::object);
    events.on(DungeonEvent.class, AddOns::object);
  }

  /** Whether these add-ons caused the exception, so that the server is expected to log it. */
  static boolean caused(Throwable thrown) {
    return thrown instanceof Tantrum
        || thrown.getCause() instanceof Tantrum
        || thrown instanceof TimeoutException;
  }

  void set(Verifier mood) {
    verifier = mood;
  }

  private static void object(Object event) {
    throw new Tantrum();
  }
}
