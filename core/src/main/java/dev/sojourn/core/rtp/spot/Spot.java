package dev.sojourn.core.rtp.spot;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;

/** A place where a player could stand when it was last looked at. */
public record Spot(String world, BlockPos feet, String biome) {
  public ChunkPos chunk() {
    return feet.chunk();
  }

  public Landing landing() {
    return new Landing(world, feet.x(), feet.y(), feet.z());
  }
}
