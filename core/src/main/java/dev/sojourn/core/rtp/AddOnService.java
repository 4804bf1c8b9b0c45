package dev.sojourn.core.rtp;

import dev.sojourn.core.platform.Players;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.trip.Order;
import dev.sojourn.core.rtp.trip.Region;
import dev.sojourn.core.rtp.trip.Trips;
import java.util.List;
import java.util.UUID;

/** What add-ons may ask of the running system. Any thread. */
record AddOnService(Regions open, Trips trips, Players players) implements Extensions.Service {
  @Override
  public List<String> regions() {
    return Regions.names(open.all());
  }

  @Override
  public void teleport(UUID id, String name) {
    Region region =
        open.named(name)
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "There is no region '" + name + "', only " + regions()));
    players.find(id).ifPresent(player -> trips.forward(Order.from(player, player, region)));
  }
}
