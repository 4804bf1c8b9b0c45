package dev.sojourn.engine.simulation;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.platform.EventBus;
import dev.sojourn.rtp.config.TeleportExtensionRegistry;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;

/**
 * Misbehaving add-ons: listeners and a powerup that always throw, and a verifier that can be made
 * to throw or to hang.
 */
final class FaultyAddOns {
  enum VerifierMode {
    SOUND,
    THROWS,
    NEVER_ANSWERS
  }

  private static final class AddOnFailure extends RuntimeException {
    AddOnFailure() {
      super("A faulty add-on", null, false, false);
    }
  }

  record ThrowingPowerup(String id, int maxLevel, String icon) implements Powerup {
    ThrowingPowerup() {
      this("test:cursed", 3, "minecraft:flint");
    }

    @Override
    public void onGranted(Bearer bearer) {
      throw new AddOnFailure();
    }

    @Override
    public void onEvent(Bearer bearer, PowerupEvent event) {
      throw new AddOnFailure();
    }

    @Override
    public void onRemoved(Bearer bearer) {
      throw new AddOnFailure();
    }
  }

  final TeleportExtensionRegistry teleport = new TeleportExtensionRegistry();
  private VerifierMode verifier = VerifierMode.SOUND;

  FaultyAddOns(EventBus events) {
    teleport.addVerifier(landing ->
        switch (verifier) {
          case SOUND -> CompletableFuture.completedFuture(true);
          case THROWS -> throw new AddOnFailure();
          case NEVER_ANSWERS -> new CompletableFuture<>();
        });
    teleport.onTeleport(FaultyAddOns::throwFailure);
    events.on(DungeonEvent.class, FaultyAddOns::throwFailure);
  }

  /** Whether these add-ons caused the exception, so that the server is expected to log it. */
  static boolean caused(Throwable thrown) {
    return thrown instanceof AddOnFailure
        || thrown.getCause() instanceof AddOnFailure
        || thrown instanceof TimeoutException;
  }

  void set(VerifierMode mode) {
    verifier = mode;
  }

  private static void throwFailure(Object event) {
    throw new AddOnFailure();
  }
}
