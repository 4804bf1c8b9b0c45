package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.CommitSink;
import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimClock;
import dev.sojourn.common.sim.SimDatabase;
import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.common.sim.SimWorldSpec;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.common.storage.TakeoverPolicy;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.gameplay.sim.SimGameServer;
import dev.sojourn.minestom.item.DroppedItemStore.DroppedStack;
import dev.sojourn.platform.Item;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class DroppedItemRepositoryTest {
  private static final Item GEM = Item.of("diamond");
  private static final UUID DROPPER = SimPlatform.idOf("Cy");

  private final Set<RecordScope> takenOver = new HashSet<>();
  private final SimGameServer server =
      new SimGameServer(
          SimThreading.SINGLE,
          List.of(SimWorldSpec.generated(WorldEnvironment.OVERWORLD, new FlatChunkSource())),
          new SimDatabase(this::fenced),
          new SimClock());
  private final DroppedItemRepository custody = custodyOf(server);

  @Test
  void whatALostPlayerTookFromAPileGoesBackThoughAnotherTookTheRest() {
    SimPlayer ada = server.join("Ada");
    SimPlayer bob = server.join("Bob");
    server.settle();
    takenOver.add(new RecordScope.OfPlayer(ada.id()));
    DroppedStack part = gems(4);
    DroppedStack rest = gems(6);

    custody.onSplit(part, rest);
    pickUp(ada, part);
    pickUp(bob, rest);
    server.settle();

    assertThat(server.database.kindsCommittedWith(TakeoverPolicy.DROP))
        .contains("body", "dropped_item");
    SimGameServer next = server.crash();
    next.platform.await(custodyOf(next).recover());
    next.settle();
    List<SimPlayer> players = List.of(next.join("Ada"), next.join("Bob"), next.join("Cy"));
    next.settle();
    assertThat(players)
        .map(player -> next.platform.players().inventories().count(player, _ -> true))
        .containsExactly(0, 6, 4);
  }

  private void pickUp(SimPlayer player, DroppedStack droppedStack) {
    server.platform.players().inventories().give(player, droppedStack.item().orElseThrow());
    custody.onPickedUp(player, droppedStack);
  }

  /** Drops each commit that changes a player who has been taken over. */
  private CommitSink fenced(CommitSink direct) {
    return writes ->
        writes.stream().map(RecordWrite::key).anyMatch(key -> takenOver.contains(key.scope()))
            ? CompletableFuture.failedFuture(new IllegalStateException("Not leased"))
            : direct.commit(writes);
  }

  private static DroppedStack gems(int count) {
    return new DroppedStack(UUID.randomUUID(), DROPPER, Optional.of(GEM.withCount(count)));
  }

  private static DroppedItemRepository custodyOf(SimGameServer server) {
    return new DroppedItemRepository(
        server.recordRepository,
        server.playerDataService,
        server.rewards,
        server.platform.scheduler());
  }
}
