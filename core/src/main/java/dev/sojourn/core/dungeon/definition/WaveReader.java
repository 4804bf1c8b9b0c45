package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.encounter.Scaling;
import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Node;
import java.util.List;
import java.util.function.Function;

/** Reads the {@code waves} of a hazard. */
final class WaveReader {
  private WaveReader() {}

  static List<Wave> read(Node waves, Known known) {
    return some(
        waves,
        wave ->
            new Wave(
                some(wave.get("entries"), entry -> batch(entry, known)),
                wave.get("advance_at_remaining").clampedInteger(0, Wave.Batch.MAX_COUNT).or(0)));
  }

  static Scaling scaling(Node node, Scaling otherwise) {
    return new Scaling(
        node.get("count").clampedDecimal(0, 4).or(otherwise.count()),
        node.get("health").clampedDecimal(0, 4).or(otherwise.health()));
  }

  private static Wave.Batch batch(Node entry, Known known) {
    MobSpec mob =
        known
            .mobData()
            .read(
                entry.get("entity"),
                entry.get("nbt"),
                known.message(entry.get("name_key")).optional());
    return new Wave.Batch(
        mob,
        entry.get("count").clampedInteger(1, Wave.Batch.MAX_COUNT).or(1),
        entry.get("delay_ticks").clampedInteger(0, 12_000).or(0),
        entry.get("offset").blockPos().or(BlockPos.ORIGIN),
        entry.get("boss").bool().or(false));
  }

  private static <T> List<T> some(Node list, Function<Node, T> reader) {
    return list.list(reader).check(unused -> !list.items().isEmpty(), "is empty").required();
  }
}
