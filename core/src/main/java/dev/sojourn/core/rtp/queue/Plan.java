package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.ground.Stratum;
import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.rtp.config.Area;
import dev.sojourn.core.rtp.config.CacheSizes;
import dev.sojourn.core.rtp.config.RegionConfig;
import dev.sojourn.core.rtp.spot.InStratum;
import dev.sojourn.core.rtp.spot.SpotRule;
import dev.sojourn.core.rtp.spot.Vertical;
import dev.sojourn.formats.anvil.RegionFolder;
import java.util.Optional;

/**
 * A region's config, with the defaults that depend on its world filled in.
 *
 * @param area empty for every chunk in the region files
 * @param finishedOnly whether only chunks that are fully generated in the region files may be used
 */
record Plan(
    String region,
    SpotRule rule,
    Optional<Area> area,
    boolean followsBorder,
    Optional<RegionFolder> files,
    boolean finishedOnly,
    CacheSizes cache) {
  static Plan of(RegionConfig config, World world) {
    Vertical vertical =
        config.vertical().orElseGet(() -> new InStratum(Stratum.usualIn(world.environment())));
    Optional<RegionFolder> files =
        world.regionFolder().map(folder -> new RegionFolder(folder, world.environment()));
    boolean finishedOnly = config.generatedOnly() || (files.isPresent() && !world.generates());
    return new Plan(
        config.name(),
        new SpotRule(world, config.safety(), vertical, config.biomes()),
        finishedOnly ? config.area() : Optional.of(config.area().orElse(Area.STANDARD)),
        config.followsBorder(),
        files,
        finishedOnly,
        config.cache());
  }

  /** The region's area under this world border; empty for every chunk in the region files. */
  Optional<Area> areaUnder(Border border) {
    return followsBorder ? Optional.of(Area.inside(border)) : area;
  }

  World world() {
    return rule.world();
  }

  /** How many chunks around a hot spot are held. None, if to load them might generate them. */
  int arrivalRadius() {
    return finishedOnly && world().generates() ? 0 : 1;
  }
}
