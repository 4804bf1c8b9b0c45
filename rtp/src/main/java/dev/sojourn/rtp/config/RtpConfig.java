package dev.sojourn.rtp.config;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.platform.World;
import dev.sojourn.platform.Worlds;
import dev.sojourn.rtp.spot.BiomeFilter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The {@code rtp} section.
 *
 * @param costs for a region that gives none of its own; {@code safety} and {@code arrival} likewise
 * @param regions as configured, the default first; may be empty
 */
public record RtpConfig(
    TeleportCosts costs,
    SpotSafetyRule safety,
    ArrivalEffectsConfig arrival,
    AutomaticTeleportConfig automatic,
    List<ProtectedArea> protectedAreas,
    List<RtpRegionConfig> regions) {
  static final List<String> DEFAULT_REGION_NAMES = List.of("wild", "nether", "end");

  public RtpConfig {
    protectedAreas = List.copyOf(protectedAreas);
    regions = List.copyOf(regions);
  }

  /**
   * The configured regions. With none, each dimension of an imported world gets one over all of its
   * finished chunks, and a world that generates gets a ring around its spawn.
   */
  public List<RtpRegionConfig> regionsFor(Worlds worlds) {
    if (!regions.isEmpty()) {
      return regions;
    }
    World main = worlds.all().getFirst();
    if (main.generates()) {
      Set<String> water = VanillaBiomes.expand(List.of("#ocean", "#river"));
      return List.of(defaultRegion(main, new BiomeFilter(Set.of(), water)));
    }
    return worlds.all().stream()
        .filter(world -> world.regionFolder().isPresent())
        .map(world -> defaultRegion(world, BiomeFilter.ANY))
        .toList();
  }

  private RtpRegionConfig defaultRegion(World world, BiomeFilter biomes) {
    String name =
        switch (world.environment()) {
          case OVERWORLD -> "wild";
          case NETHER -> "nether";
          case END -> "end";
        };
    return new RtpRegionConfig(
        name,
        world.id(),
        Optional.empty(),
        false,
        Optional.empty(),
        biomes,
        safety,
        false,
        RecordBinder.KEBAB_CASE.defaults(RegionCacheSizes.class),
        costs,
        arrival,
        Optional.empty());
  }

  /** Whether a region or a protected area is in that world, however its name was typed. */
  public boolean mentions(String world) {
    return Stream.concat(
            regions.stream().map(RtpRegionConfig::world),
            protectedAreas.stream().map(ProtectedArea::world))
        .anyMatch(typed -> NameMatcher.find(typed, List.of(world)).isPresent());
  }

  /** With each world's name as the host spells it, for worlds that loaded after this was read. */
  public RtpConfig withNamesOf(Worlds worlds) {
    List<String> loaded = worlds.all().stream().map(World::id).toList();
    UnaryOperator<String> id = typed -> NameMatcher.find(typed, loaded).orElse(typed);
    return new RtpConfig(
        costs,
        safety,
        arrival,
        automatic,
        protectedAreas.stream()
            .map(area -> new ProtectedArea(id.apply(area.world()), area.outline()))
            .toList(),
        regions.stream().map(region -> region.in(id.apply(region.world()))).toList());
  }
}
