package dev.sojourn.server.world;

import dev.sojourn.platform.Location;
import java.util.List;

/**
 * Where players start.
 *
 * @param pads places for gateways, a short walk from the spawn; a cramped world may have none
 */
public record SpawnArea(Location spawn, List<Location> pads) {
  public SpawnArea {
    pads = List.copyOf(pads);
  }
}
