package dev.sojourn.core.rtp.plugin;

import dev.sojourn.api.teleport.Economy;
import dev.sojourn.api.teleport.Shape;
import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.api.teleport.Teleported;
import dev.sojourn.api.teleport.Verifier;
import dev.sojourn.api.teleport.VerticalAdjustor;
import dev.sojourn.core.rtp.config.Extensions;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/**
 * The API as other plugins get it. They hear of a join before teleport does, so a teleport that
 * they ask for then waits for the player's records.
 */
record Offered(Extensions extensions, Reception reception) implements TeleportExtensions {
  @Override
  public void addShape(String name, DoubleFunction<Shape> ofRadius) {
    extensions.addShape(name, ofRadius);
  }

  @Override
  public void addVerticalAdjustor(String name, VerticalAdjustor adjustor) {
    extensions.addVerticalAdjustor(name, adjustor);
  }

  @Override
  public void useEconomy(Economy economy) {
    extensions.useEconomy(economy);
  }

  @Override
  public void addVerifier(Verifier verifier) {
    extensions.addVerifier(verifier);
  }

  @Override
  public void onTeleport(Consumer<Teleported> listener) {
    extensions.onTeleport(listener);
  }

  @Override
  public List<String> regions() {
    return extensions.regions();
  }

  @Override
  public void teleport(UUID player, String region) {
    Runnable teleport = () -> extensions.teleport(player, region);
    // A region that does not exist is refused now, while there is a caller to tell.
    if (!regions().contains(region) || !reception.defer(player, teleport)) {
      teleport.run();
    }
  }
}
