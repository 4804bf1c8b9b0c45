package dev.sojourn.core.site.feedback;

import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.site.host.Land;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.runtime.Disturbance;
import dev.sojourn.core.site.type.Objective;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import java.util.List;

/** Shows a site's visuals in the world, as props and temporary blocks that leave no trace. */
public final class Stagehand {
  private static final BlockState MOUND = BlockState.of("suspicious_gravel");
  private static final BlockState BLIGHT = BlockState.of("sculk");
  private static final double BEAM_WIDTH = 0.25;
  private static final double BEAM_HEIGHT = 12;
  private static final List<Integer> HEIGHTS = List.of(0, -1, 1, -2, 2);

  private final Worlds worlds;
  private final Scenery scenery;
  private final Props props;
  private final SafetyRule safety;

  public Stagehand(Worlds worlds, Scenery scenery, Props props, SafetyRule safety) {
    this.worlds = worlds;
    this.scenery = scenery;
    this.props = props;
    this.safety = safety;
  }

  boolean isLoaded(String dimension, ChunkPos chunk) {
    return worlds.find(dimension).flatMap(world -> world.chunk(chunk)).isPresent();
  }

  Handle show(String dimension, Fixture fixture) {
    Location at = Location.standingIn(dimension, fixture.at());
    return switch (fixture) {
      case Fixture.Beacon beacon -> beacon(at, beacon.kind());
      case Fixture.Lantern lantern -> props.block(at, BlockState.of("soul_lantern"), 1, 1, 1);
      case Fixture.Cradle cradle -> beam(at, "lime_stained_glass");
      case Fixture.Blight blight -> blight(dimension, blight);
      case Fixture.Fall fall -> fall(at, fall.landed());
    };
  }

  /** Shows the plate at the anchor. A click on the ground under it activates the site. */
  Handle device(SiteCoordinate site, Message title) {
    Handles parts = new Handles();
    parts.add(props.block(site.location(), BlockState.of("lodestone"), 0.9, 0.15, 0.9));
    parts.add(
        props.label(
            site.location().plus(0, 1.2, 0), Message.of("site.device").with("site", title)));
    return parts;
  }

  private Handle beacon(Location at, Objective.Kind kind) {
    Handles parts = new Handles();
    parts.add(props.label(at.plus(0, 2.2, 0), Terms.of("objective", kind)));
    parts.add(
        beam(
            at.plus(0, 3, 0),
            switch (kind) {
              case CHANNEL -> "light_blue_stained_glass";
              case EXCAVATE -> "yellow_stained_glass";
              case WARDEN -> "red_stained_glass";
              case CARRY -> "magenta_stained_glass";
            }));
    parts.add(
        switch (kind) {
          case CHANNEL -> props.block(at, BlockState.of("amethyst_cluster"), 1, 1, 1);
          case EXCAVATE -> pave(at.world(), at.block(), MOUND);
          case WARDEN -> props.block(at, BlockState.of("spawner"), 0.8, 0.8, 0.8);
          case CARRY -> props.block(at, BlockState.of("heavy_core"), 1.5, 1.5, 1.5);
        });
    return parts;
  }

  private Handle beam(Location at, String glass) {
    return props.block(at, BlockState.of(glass), BEAM_WIDTH, BEAM_HEIGHT, BEAM_WIDTH);
  }

  private Handle fall(Location at, boolean landed) {
    double width = 2 * Disturbance.IMPACT_RADIUS;
    return landed
        ? props.block(at, BlockState.of("cobbled_deepslate"), 1.4, 0.7, 1.4)
        : props.block(at, BlockState.of("red_stained_glass"), width, 0.15, width);
  }

  private Handle blight(String dimension, Fixture.Blight blight) {
    Land land = new Land(safety, worlds.find(dimension).orElseThrow()::chunk);
    Handles blocks = new Handles();
    for (int dx = -blight.ring(); dx <= blight.ring(); dx++) {
      for (int dz = -blight.ring(); dz <= blight.ring(); dz++) {
        BlockPos column = blight.at().plus(dx, 0, dz);
        if (blight.patch().ringOf(column) == blight.ring()) {
          HEIGHTS.stream()
              .map(height -> column.plus(0, height, 0))
              .filter(land::isSafe)
              .findFirst()
              .ifPresent(feet -> blocks.add(pave(dimension, feet, BLIGHT)));
        }
      }
    }
    return blocks;
  }

  /** Replaces the floor block, so that nobody is walled in, and clears any snow or grass on it. */
  private Handle pave(String dimension, BlockPos feet, BlockState floor) {
    Handles blocks = new Handles();
    blocks.add(scenery.change(dimension, feet.below(), floor));
    blocks.add(scenery.change(dimension, feet, BlockState.AIR));
    return blocks;
  }
}
