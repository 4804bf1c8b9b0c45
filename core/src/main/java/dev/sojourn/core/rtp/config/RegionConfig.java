package dev.sojourn.core.rtp.config;

import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.rtp.spot.BiomeFilter;
import dev.sojourn.core.rtp.spot.Vertical;
import java.util.Optional;

/**
 * The config of one teleport region.
 *
 * @param area empty for all of an imported world, or the default ring of any other
 * @param vertical empty for the one that suits the dimension
 * @param followsBorder whether the world border takes the place of the area
 * @param generatedOnly whether to keep to the chunks that the world has finished
 */
public record RegionConfig(
    String name,
    String world,
    Optional<Area> area,
    boolean followsBorder,
    Optional<Vertical> vertical,
    BiomeFilter biomes,
    SafetyRule safety,
    boolean generatedOnly,
    CacheSizes cache,
    Terms terms,
    Arrival arrival,
    Optional<Permission> permission) {}
