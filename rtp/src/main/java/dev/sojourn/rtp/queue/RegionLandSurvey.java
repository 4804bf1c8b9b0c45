package dev.sojourn.rtp.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.rtp.selection.TiledChunkSet;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.RectangleShape;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All the chunks of a region, before bad ones are subtracted.
 *
 * @param fingerprint a fingerprint that changes with the rules and the world, and with nothing else
 */
record RegionLandSurvey(TiledChunkSet land, String fingerprint) {
  private static final Logger LOG = LoggerFactory.getLogger(RegionLandSurvey.class);

  /** Reads the headers of region files, and no chunk. Off-thread. */
  static RegionLandSurvey of(ResolvedRegionConfig regionConfig, WorldBorderArea border) {
    if (regionConfig.followsBorder() && border.radius() > PlacedShape.MAX_RADIUS) {
      LOG.warn(
          "The teleport region {} follows a border of radius {}, and keeps to the inner {} blocks.",
          regionConfig.region(),
          (long) border.radius(),
          PlacedShape.MAX_RADIUS);
    }
    Optional<PlacedShape> outline = regionConfig.outlineUnder(border);
    TiledChunkSet land;
    if (regionConfig.finishedOnly()) {
      TiledChunkSet.Builder stored = new TiledChunkSet.Builder();
      regionConfig
          .files()
          .ifPresent(files -> files.regions().forEach(file -> add(files, file, stored)));
      land = outline.map(stored.build()::within).orElseGet(stored::build);
    } else {
      land = TiledChunkSet.of(outline.orElseThrow());
    }
    // The files of a world that generates change all the time, and it is still the same world.
    String terrain =
        regionConfig.world().generates()
            ? ""
            : regionConfig.files().map(RegionFolder::version).orElse("");
    String facts = regionConfig.rule().fingerprint() + terrain + regionConfig.world().fingerprint();
    return new RegionLandSurvey(land, UUID.nameUUIDFromBytes(facts.getBytes(UTF_8)).toString());
  }

  /** The chunks that have at least one column inside the border. */
  TiledChunkSet within(WorldBorderArea border) {
    MapPoint centre = new MapPoint(border.centreX(), border.centreZ());
    return land.within(new PlacedShape(RectangleShape.square(border.radius() + 7), centre));
  }

  private static void add(RegionFolder files, RegionPos file, TiledChunkSet.Builder land) {
    try {
      files.storedChunks(file).forEach(land::add);
    } catch (UncheckedIOException unreadable) {
      LOG.warn("{}, so nobody will be teleported there.", unreadable.getMessage());
    }
  }
}
