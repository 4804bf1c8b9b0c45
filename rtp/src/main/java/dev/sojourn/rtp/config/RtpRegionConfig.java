package dev.sojourn.rtp.config;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.platform.Permission;
import dev.sojourn.rtp.spot.BiomeFilter;
import dev.sojourn.rtp.spot.VerticalSearch;
import java.util.Optional;

/**
 * The config of one teleport region.
 *
 * @param area empty for all of an imported world, or the default ring of any other
 * @param vertical empty for the one that suits the dimension
 * @param followsBorder whether the world border takes the place of the area
 * @param generatedOnly whether to keep to the chunks that the world has finished
 */
public record RtpRegionConfig(
    String name,
    String world,
    Optional<RegionAreaConfig> area,
    boolean followsBorder,
    Optional<VerticalSearch> vertical,
    BiomeFilter biomes,
    SpotSafetyRule safety,
    boolean generatedOnly,
    RegionCacheSizes cache,
    TeleportCosts costs,
    ArrivalEffectsConfig arrival,
    Optional<Permission> permission) {
  RtpRegionConfig in(String otherWorld) {
    return new RtpRegionConfig(
        name,
        otherWorld,
        area,
        followsBorder,
        vertical,
        biomes,
        safety,
        generatedOnly,
        cache,
        costs,
        arrival,
        permission);
  }
}
