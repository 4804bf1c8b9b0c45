package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.gameplay.encounter.MobWave;
import dev.sojourn.gameplay.encounter.WaveScaling;
import dev.sojourn.platform.game.MobSpec;
import java.util.List;
import java.util.function.Function;

/** Reads the {@code waves} of a hazard. */
final class HazardWaveReader {
  private HazardWaveReader() {}

  static List<MobWave> read(ConfigNode waves, DungeonReadContext context) {
    return nonEmptyList(
        waves,
        wave ->
            new MobWave(
                nonEmptyList(wave.get("entries"), entry -> batch(entry, context)),
                wave.get("advance_at_remaining").clampedInteger(0, MobWave.Batch.MAX_COUNT).or(0)));
  }

  static WaveScaling scaling(ConfigNode node, WaveScaling otherwise) {
    return new WaveScaling(
        node.get("count").clampedDecimal(0, 4).or(otherwise.count()),
        node.get("health").clampedDecimal(0, 4).or(otherwise.health()));
  }

  private static MobWave.Batch batch(ConfigNode entry, DungeonReadContext context) {
    MobSpec mob =
        context
            .mobSpecReader()
            .read(
                entry.get("entity"),
                entry.get("nbt"),
                context.message(entry.get("name_key")).optional());
    return new MobWave.Batch(
        mob,
        entry.get("count").clampedInteger(1, MobWave.Batch.MAX_COUNT).or(1),
        entry.get("delay_ticks").clampedInteger(0, 12_000).or(0),
        entry.get("offset").blockPos().or(BlockPos.ORIGIN),
        entry.get("boss").bool().or(false));
  }

  private static <T> List<T> nonEmptyList(ConfigNode list, Function<ConfigNode, T> reader) {
    return list.list(reader).check(unused -> !list.items().isEmpty(), "is empty").required();
  }
}
