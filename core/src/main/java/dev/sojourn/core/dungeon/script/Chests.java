package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Credit;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.jigsaw.template.Direction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.Predicate;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;

/**
 * Handles loot chests, defined by a marker or by their block data. Each chest is rolled once per
 * member, straight into their inventory.
 */
public final class Chests {
  private static final Sound LID =
      Sound.sound(Key.key("block.chest.open"), Sound.Source.BLOCK, 1, 1);

  private final Sessions sessions;
  private final Payroll payroll;
  private final Scenery scenery;

  public Chests(Sessions sessions, Payroll payroll, Scenery scenery) {
    this.sessions = sessions;
    this.payroll = payroll;
    this.scenery = scenery;
  }

  /** Places a chest at each marker that has none. Closing the projection removes them. */
  public Projection furnish(Run run) {
    Handles placed = new Handles();
    Fixture.chests(run.blueprint())
        .filter(Fixture::missing)
        .forEach(chest ->
            placed.add(scenery.change(Scenery.VOID_WORLD, chest.pos(), BlockState.of("chest"))));
    return new Projection() {
      @Override
      public void tick(Session session, List<Player> present) {}

      @Override
      public void close() {
        placed.close();
      }
    };
  }

  void open(Run run, BlockPos block, Player player) {
    SequencedMap<String, String> tables = tablesAt(run.blueprint(), block);
    Map<String, Prize> prizes = run.dungeon().credit().chests();
    tables.values().removeIf(table -> !prizes.containsKey(table));
    Session session = sessions.find(run.id()).orElseThrow();
    Predicate<String> emptied =
        cause ->
            session.payments().hasOpened(cause, player.id()) || payroll.hasPaid(run, player, cause);
    if (tables.isEmpty()) {
      player.tell(Message.of("dungeon.script.chest-empty"));
    } else if (!session.isEarner(player.id())) {
      player.tell(Message.of("dungeon.onlooker"));
    } else if (tables.keySet().stream().allMatch(emptied)) {
      player.tell(Message.of("dungeon.script.chest-emptied"));
    } else {
      tables.keySet().removeIf(emptied);
      sessions.change(
          run.id(),
          change -> {
            tables.forEach((cause, table) -> {
              change.record(payments -> payments.withOpened(cause, player.id()));
              payroll.pay(change, player.id(), cause, Objects.requireNonNull(prizes.get(table)));
            });
            change.commit().then(() -> player.audience().playSound(LID, Sound.Emitter.self()));
          });
    }
  }

  static boolean isChest(Blueprint layout, BlockPos block) {
    return !tablesAt(layout, block).isEmpty();
  }

  /**
   * The loot tables of a block and, for a double chest, of its other half, keyed by reward cause.
   */
  private static SequencedMap<String, String> tablesAt(Blueprint layout, BlockPos block) {
    SequencedMap<String, String> tables = new LinkedHashMap<>();
    for (BlockPos pos : halves(block, layout.blocks().blockAt(block))) {
      Fixture.chests(layout)
          .filter(chest -> chest.pos().equals(pos))
          .findFirst()
          .flatMap(chest -> chest.marker().option(Credit.LOOT))
          .or(() -> layout.blocks().lootTableAt(pos))
          .ifPresent(
              table -> tables.put("chest/" + pos.x() + "," + pos.y() + "," + pos.z(), table));
    }
    return tables;
  }

  private static List<BlockPos> halves(BlockPos pos, BlockState state) {
    int facing =
        Direction.withId(state.property("facing", ""))
            .map(Direction.HORIZONTAL::indexOf)
            .orElse(-1);
    String half = state.property("type", "single");
    if (!state.id().endsWith("chest") || facing < 0 || half.equals("single")) {
      return List.of(pos);
    }
    int turns = half.equals("left") ? 1 : 3;
    return List.of(pos, Direction.HORIZONTAL.get((facing + turns) % 4).from(pos));
  }
}
