package dev.sojourn.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.minestom.item.Custody.Lot;
import dev.sojourn.testkit.sim.Conduit;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimClock;
import dev.sojourn.testkit.sim.SimDatabase;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SavedCustodyTest {
  private static final Item GEM = Item.of("diamond");
  private static final UUID DROPPER = SimPlatform.idOf("Cy");

  private final Set<Owner> takenOver = new HashSet<>();
  private final SimServer server =
      new SimServer(
          Threading.SINGLE,
          List.of(WorldSpec.generated(Environment.OVERWORLD, new FlatLand())),
          new SimDatabase(this::fenced),
          new SimClock());
  private final SavedCustody custody = custodyOf(server);

  @Test
  void whatALostPlayerTookFromAPileGoesBackThoughAnotherTookTheRest() {
    SimPlayer ada = server.join("Ada");
    SimPlayer bob = server.join("Bob");
    server.settle();
    takenOver.add(new Owner.OfPlayer(ada.id()));
    Lot part = gems(4);
    Lot rest = gems(6);

    custody.divided(part, rest);
    pickUp(ada, part);
    pickUp(bob, rest);
    server.settle();

    assertThat(server.database.kindsThat(OnTakeover.DROP)).contains("body", "dropped_item");
    SimServer next = server.crash();
    next.platform.await(custodyOf(next).recover());
    next.settle();
    List<SimPlayer> players = List.of(next.join("Ada"), next.join("Bob"), next.join("Cy"));
    next.settle();
    assertThat(players)
        .map(player -> next.platform.inventories().count(player, _ -> true))
        .containsExactly(0, 6, 4);
  }

  private void pickUp(SimPlayer player, Lot lot) {
    server.platform.inventories().give(player, lot.item().orElseThrow());
    custody.entered(player, lot);
  }

  /** Drops each commit that changes a player who has been taken over. */
  private Conduit fenced(Conduit direct) {
    return writes ->
        writes.stream().map(Write::key).anyMatch(key -> takenOver.contains(key.owner()))
            ? CompletableFuture.failedFuture(new IllegalStateException("Not leased"))
            : direct.commit(writes);
  }

  private static Lot gems(int count) {
    return new Lot(UUID.randomUUID(), DROPPER, Optional.of(GEM.times(count)));
  }

  private static SavedCustody custodyOf(SimServer server) {
    return new SavedCustody(
        server.journal, server.accounts, server.rewards, server.platform.scheduler());
  }
}
