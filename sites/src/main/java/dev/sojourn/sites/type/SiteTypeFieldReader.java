package dev.sojourn.sites.type;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.gameplay.encounter.MobWave;
import dev.sojourn.gameplay.loot.LootTableRegistry;
import dev.sojourn.gameplay.mob.MobSpecReader;
import dev.sojourn.gameplay.reward.Reward;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.game.MobSpec;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Reads the values that several sections of a site type share: durations, goods and waves. */
final class SiteTypeFieldReader {
  private static final Duration TICK = Duration.ofSeconds(1).dividedBy(Scheduler.TICKS_PER_SECOND);
  private static final Duration LONGEST = Duration.ofDays(365);
  private static final int MAX_ITEMS = 36 * 64;

  private final SiteTypeKnownIds known;
  private final MobSpecReader mobs;

  SiteTypeFieldReader(SiteTypeKnownIds known, LootTableRegistry loot) {
    this.known = known;
    this.mobs = new MobSpecReader(known.mobs(), known.items(), loot);
  }

  static ConfigValue<Integer> ticks(ConfigNode node) {
    return node.duration()
        .check(time -> time.compareTo(LONGEST) <= 0, "is longer than a year")
        .map(time -> (int) time.dividedBy(TICK));
  }

  static <T> List<T> nonEmptyList(ConfigNode list, Function<ConfigNode, T> reader) {
    return list.list(reader).check(unused -> !list.items().isEmpty(), "is empty").required();
  }

  /** What players are given. */
  Reward goods(ConfigNode node) {
    return reward(node, known.items()::readGiven);
  }

  /** What players pay. */
  Reward cost(ConfigNode node) {
    return reward(node, known.items()::read);
  }

  private Reward reward(ConfigNode node, Function<ConfigNode, ConfigValue<String>> id) {
    return new Reward(
        node.get("items").list(item -> item(item, id)).or(List.of()),
        node.get("coins").integer(0, 1_000_000_000).or(0));
  }

  MobWave wave(ConfigNode node) {
    return new MobWave(nonEmptyList(node.get("entries"), this::batch));
  }

  private Item item(ConfigNode node, Function<ConfigNode, ConfigValue<String>> id) {
    Item stack =
        Item.of(id.apply(node.get("item")).required())
            .withCount(node.get("count").integer(1, MAX_ITEMS).or(1));
    return known.name(node).map(stack::named).orElse(stack);
  }

  private MobWave.Batch batch(ConfigNode node) {
    MobSpec mob = mobs.read(node.get("entity"), node.get("nbt"), known.name(node));
    return new MobWave.Batch(
        mob,
        node.get("count").integer(1, 16).or(1),
        ticks(node.get("delay")).or(0),
        BlockPos.ORIGIN);
  }
}
