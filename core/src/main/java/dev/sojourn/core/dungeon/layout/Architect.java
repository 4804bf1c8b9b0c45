package dev.sojourn.core.dungeon.layout;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.core.dungeon.definition.Grid;
import dev.sojourn.core.dungeon.definition.LayoutSpec;
import dev.sojourn.core.dungeon.definition.TriggerOptions;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.jigsaw.Layout;
import dev.sojourn.formats.jigsaw.Marker;
import dev.sojourn.formats.jigsaw.Placement;
import dev.sojourn.formats.jigsaw.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Lays out dungeons, and refuses a layout that is too large or cannot be played. */
public final class Architect {
  private static final int GUARD_BLOCKS = 16;

  /**
   * With this many tries, a piece found in one layout in five is missed by under one seed in a
   * million.
   */
  private static final int ATTEMPTS = 64;

  private final SafetyRule rule;

  public Architect(SafetyRule rule) {
    this.rule = rule;
  }

  /**
   * Generates a layout. A seed gives the same rooms at any origin of the same height. If the layout
   * is too large or lacks a required piece, the next seed derived from this one is tried. Call it
   * off the tick thread.
   */
  public Draft draft(Definition dungeon, long seed, BlockPos origin) {
    LayoutSpec spec = dungeon.layout();
    SplittableRandom derived = new SplittableRandom(seed);
    for (int attempt = 1; ; attempt++) {
      long own = attempt == 1 ? seed : derived.nextLong();
      switch (spec.planner().planAt(spec.structure(), own, origin)) {
        case Plan.Refused refused -> {
          return new Draft.Refused(refused.reason());
        }
        case Plan.Planned(Layout layout) -> {
          Optional<String> flaw =
              Footprint.excess(layout.chunks())
                  .or(() -> overreach(layout, origin, spec.grid()))
                  .or(() -> overhang(layout.bounds()))
                  .or(() -> lack(layout, spec));
          if (flaw.isEmpty()) {
            return furnish(dungeon, layout, origin);
          } else if (attempt == ATTEMPTS) {
            return new Draft.Refused("after " + ATTEMPTS + " tries, " + flaw.get());
          }
        }
      }
    }
  }

  private static Optional<String> lack(Layout layout, LayoutSpec spec) {
    List<String> missing = new ArrayList<>(spec.requiredPieces());
    layout.pieces().stream()
        .flatMap(piece -> piece.element().parts().stream())
        .forEach(part -> missing.remove(part.templateId()));
    return missing.stream()
        .findFirst()
        .map(piece ->
            "the layout lacks the required piece " + piece + "; raise its weight or the depth");
  }

  private static Optional<String> overreach(Layout layout, BlockPos origin, Grid grid) {
    Box spread = layout.bounds().moved(BlockPos.ORIGIN.minus(origin));
    int farthest =
        Math.max(Math.max(-spread.minX(), spread.maxX()), Math.max(-spread.minZ(), spread.maxZ()));
    return farthest + GUARD_BLOCKS < grid.reach()
        ? Optional.empty()
        : Optional.of(
            "the layout reaches " + farthest + " blocks out, which is too far for its spacing");
  }

  /**
   * Only the start piece can be outside the world's height; the planner keeps the others inside.
   */
  private static Optional<String> overhang(Box bounds) {
    int bottom = Environment.OVERWORLD.minY();
    int top = bottom + Environment.OVERWORLD.height() - 1;
    return bounds.minY() >= bottom && bounds.maxY() <= top
        ? Optional.empty()
        : Optional.of(
            "the layout spans y %d to %d, and the world only %d to %d; change base_y"
                .formatted(bounds.minY(), bounds.maxY(), bottom, top));
  }

  private Draft furnish(Definition dungeon, Layout layout, BlockPos origin) {
    Placement blocks = layout.place();
    Optional<Arrival> arrival = Arrival.find(dungeon.layout(), layout, blocks, origin, rule);
    if (arrival.isEmpty()) {
      return new Draft.Refused(
          "there is no safe place to stand within " + Arrival.SEARCH + " blocks of the entry");
    }
    List<Gate> gates =
        markers(blocks, GateOptions.KIND)
            .map(marker -> Gate.trace(marker, GateOptions.read(marker.options()).value(), blocks))
            .toList();
    for (Gate gate : gates) {
      if (gate.cells().isEmpty() || gate.cells().size() > Gate.MAX_CELLS) {
        return new Draft.Refused(
            "the gate '%s' in %s must touch from 1 to %d joined blocks of %s"
                .formatted(
                    gate.marker().name(),
                    gate.marker().piece().template(),
                    Gate.MAX_CELLS,
                    gate.options().block()));
      }
    }
    Set<String> scripts = dungeon.scripts().keySet();
    List<Tripwire> tripwires =
        markers(blocks, TriggerOptions.KIND)
            .map(m -> new Tripwire(m.pos(), TriggerOptions.read(m.options(), scripts).value()))
            .toList();
    return new Draft.Drawn(
        new Blueprint(origin, layout, layout.bounds(), blocks, arrival.get(), tripwires, gates));
  }

  private static Stream<Marker> markers(Placement blocks, String kind) {
    return blocks.markers().stream().filter(marker -> marker.kind().equals(kind));
  }
}
