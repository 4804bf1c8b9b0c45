package dev.sojourn.core.rtp.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.core.platform.Border;
import dev.sojourn.core.rtp.config.Area;
import dev.sojourn.core.rtp.select.Land;
import dev.sojourn.core.rtp.shape.Outline;
import dev.sojourn.core.rtp.shape.Point;
import dev.sojourn.core.rtp.shape.Rectangle;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All the chunks of a region, before bad ones are subtracted.
 *
 * @param edition a fingerprint that changes with the rules and the world, and with nothing else
 */
record Survey(Land land, String edition) {
  private static final Logger LOG = LoggerFactory.getLogger(Survey.class);

  /** Reads the headers of region files, and no chunk. Off-thread. */
  static Survey of(Plan plan, Border border) {
    if (plan.followsBorder() && border.radius() > Outline.MAX_RADIUS) {
      LOG.warn(
          "The teleport region {} follows a border of radius {}, and keeps to the inner {} blocks.",
          plan.region(),
          (long) border.radius(),
          Outline.MAX_RADIUS);
    }
    Optional<Outline> outline = plan.areaUnder(border).map(Area::outline);
    Land land;
    if (plan.finishedOnly()) {
      Land.Builder stored = new Land.Builder();
      plan.files().ifPresent(files -> files.regions().forEach(file -> add(files, file, stored)));
      land = outline.map(stored.build()::within).orElseGet(stored::build);
    } else {
      land = Land.of(outline.orElseThrow());
    }
    // The files of a world that generates change all the time, and it is still the same world.
    String terrain =
        plan.world().generates() ? "" : plan.files().map(RegionFolder::version).orElse("");
    String facts = plan.rule().fingerprint() + terrain + plan.world().incarnation();
    return new Survey(land, UUID.nameUUIDFromBytes(facts.getBytes(UTF_8)).toString());
  }

  /** The chunks that have at least one column inside the border. */
  Land within(Border border) {
    Point centre = new Point(border.centreX(), border.centreZ());
    return land.within(new Outline(Rectangle.square(border.radius() + 7), centre));
  }

  private static void add(RegionFolder files, RegionPos file, Land.Builder land) {
    try {
      files.storedChunks(file).forEach(land::add);
    } catch (UncheckedIOException unreadable) {
      LOG.warn("{}, so nobody will be teleported there.", unreadable.getMessage());
    }
  }
}
