package dev.sojourn.server.terrain.hub;

import dev.sojourn.formats.block.BlockPos;
import java.util.List;

/**
 * The places in the hub that the rest of the server needs.
 *
 * @param spawn the block that a player's feet occupy, under open sky
 * @param yaw the way to face there, in the game's degrees: towards the first gateway
 * @param gateways where a player stands on the pads in the four arches: north, east, south, west.
 *     Each is a straight, level walk from the spawn, and no path leads through one
 */
public record HubLayout(BlockPos spawn, float yaw, List<BlockPos> gateways) {
  public HubLayout {
    gateways = List.copyOf(gateways);
  }
}
