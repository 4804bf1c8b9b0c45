package dev.sojourn.core.dungeon.layout;

import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.jigsaw.Layout;
import dev.sojourn.formats.jigsaw.Marker;
import dev.sojourn.formats.jigsaw.Placement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One layout of a dungeon, at its place in the dungeon world. */
public record Blueprint(
    BlockPos origin,
    Layout layout,
    Box bounds,
    Placement blocks,
    Arrival arrival,
    List<Tripwire> tripwires,
    List<Gate> gates) {

  public Blueprint {
    tripwires = List.copyOf(tripwires);
    gates = List.copyOf(gates);
  }

  /** A hash of the rooms' templates, rotations and positions. It is the same in every process. */
  public int fingerprint() {
    return layout.pieces().stream()
        .map(p ->
            p.template() + " " + p.rotation().name() + " " + p.box().min() + " " + p.box().max())
        .toList()
        .hashCode();
  }

  /**
   * Resolves an action's target for a script that fired at {@code cue}. Empty if this layout has no
   * such marker.
   */
  public Optional<BlockPos> place(Aim aim, BlockPos cue) {
    if (aim.marker().isEmpty()) {
      return Optional.of(origin.plus(aim.offset()));
    }
    return blocks.markers().stream()
        .filter(marker -> isNamed(marker, aim) && !marker.kind().equals(GateOptions.KIND))
        .min(closestTo(cue))
        .map(Marker::pos)
        .or(() -> aim.marker().filter(Aim.ENTRY::equals).map(name -> arrival.feet()))
        .map(pos -> pos.plus(aim.offset()));
  }

  /**
   * Resolves an action's target among the gates. An offset alone means the gate nearest to that
   * point.
   */
  public Optional<Gate> gate(Aim aim, BlockPos cue) {
    BlockPos from = aim.marker().isPresent() ? cue : origin.plus(aim.offset());
    return gates.stream()
        .filter(gate -> aim.marker().isEmpty() || isNamed(gate.marker(), aim))
        .min(Comparator.comparing(Gate::marker, closestTo(from)));
  }

  private static boolean isNamed(Marker marker, Aim aim) {
    return aim.marker().filter(marker.name()::equals).isPresent();
  }

  /** Orders markers by distance, with those in the piece that contains the point first. */
  private static Comparator<Marker> closestTo(BlockPos point) {
    return Comparator.comparing((Marker marker) -> !marker.piece().box().contains(point))
        .thenComparingDouble(marker -> marker.pos().distanceTo(point));
  }
}
