package dev.sojourn.rtp.spot;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;

/** A place where a player could safely stand when it was last checked. */
public record LandingSpot(String world, BlockPos feet, String biome) {
  public ChunkPos chunk() {
    return feet.chunk();
  }

  public Landing landing() {
    return new Landing(world, feet.x(), feet.y(), feet.z());
  }
}
