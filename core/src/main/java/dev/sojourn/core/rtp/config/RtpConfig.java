package dev.sojourn.core.rtp.config;

import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.rtp.spot.BiomeFilter;
import java.util.List;
import java.util.Optional;

/**
 * The {@code rtp} section.
 *
 * @param terms for a region that gives none of its own; {@code safety} and {@code arrival} likewise
 * @param regions as configured, the default first; may be empty
 */
public record RtpConfig(
    Terms terms,
    SafetyRule safety,
    Arrival arrival,
    Automatic automatic,
    List<ProtectedArea> protectedAreas,
    List<RegionConfig> regions) {
  static final List<String> STANDARD_NAMES = List.of("wild", "nether", "end");

  public RtpConfig {
    protectedAreas = List.copyOf(protectedAreas);
    regions = List.copyOf(regions);
  }

  /**
   * The configured regions. With none, each dimension of an imported world gets one over all of its
   * finished chunks, and a world that generates gets a ring around its spawn.
   */
  public List<RegionConfig> regionsFor(Worlds worlds) {
    if (!regions.isEmpty()) {
      return regions;
    }
    World main = worlds.all().getFirst();
    if (main.generates()) {
      return List.of(standard(main, Biomes.DRY));
    }
    return worlds.all().stream()
        .filter(world -> world.regionFolder().isPresent())
        .map(world -> standard(world, BiomeFilter.ANY))
        .toList();
  }

  private RegionConfig standard(World world, BiomeFilter biomes) {
    String name =
        switch (world.environment()) {
          case OVERWORLD -> "wild";
          case NETHER -> "nether";
          case END -> "end";
        };
    return new RegionConfig(
        name,
        world.id(),
        Optional.empty(),
        false,
        Optional.empty(),
        biomes,
        safety,
        false,
        CacheSizes.STANDARD,
        terms,
        arrival,
        Optional.empty());
  }
}
