package dev.sojourn.core.site.type;

import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.stage.MobData;
import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Node;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Reads the values that several sections of a site type share: durations, goods and waves. */
final class Parts {
  private static final Duration TICK = Duration.ofSeconds(1).dividedBy(Scheduler.TICKS_PER_SECOND);
  private static final Duration LONGEST = Duration.ofDays(365);
  private static final int MOST_ITEMS = 36 * 64;

  private final Vocabulary known;
  private final MobData mobs;

  Parts(Vocabulary known, LootTables loot) {
    this.known = known;
    this.mobs = new MobData(known.mobs(), known.items(), loot);
  }

  static Field<Integer> ticks(Node node) {
    return node.duration()
        .check(time -> time.compareTo(LONGEST) <= 0, "is longer than a year")
        .map(time -> (int) time.dividedBy(TICK));
  }

  static <T> List<T> some(Node list, Function<Node, T> reader) {
    return list.list(reader).check(unused -> !list.items().isEmpty(), "is empty").required();
  }

  /** What players are given. */
  Reward goods(Node node) {
    return reward(node, known.items()::readGiven);
  }

  /** What players pay. */
  Reward cost(Node node) {
    return reward(node, known.items()::read);
  }

  private Reward reward(Node node, Function<Node, Field<String>> id) {
    return new Reward(
        node.get("items").list(item -> item(item, id)).or(List.of()),
        node.get("coins").integer(0, 1_000_000_000).or(0));
  }

  Wave wave(Node node) {
    return new Wave(some(node.get("entries"), this::batch));
  }

  private Item item(Node node, Function<Node, Field<String>> id) {
    Item stack =
        Item.of(id.apply(node.get("item")).required())
            .times(node.get("count").integer(1, MOST_ITEMS).or(1));
    return known.name(node).map(stack::named).orElse(stack);
  }

  private Wave.Batch batch(Node node) {
    MobSpec mob = mobs.read(node.get("entity"), node.get("nbt"), known.name(node));
    return new Wave.Batch(
        mob,
        node.get("count").integer(1, 16).or(1),
        ticks(node.get("delay")).or(0),
        BlockPos.ORIGIN);
  }
}
