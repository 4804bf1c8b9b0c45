package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimClock;
import dev.sojourn.common.sim.SimDatabase;
import dev.sojourn.common.sim.SimHostSaves;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.common.sim.SimWorldSpec;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.gameplay.sim.SimGameServer;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.game.InventorySnapshots;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A member of a run with a kit goes to another server on the same database. */
class CrossServerKitTest {
  private static final Item OWN = Item.of("stick");
  private static final Item FOUND = Item.of("emerald");
  private static final Item KIT = Item.of("diamond").tagged(InventorySnapshots.LENT, "");

  private DungeonTestServer east = serverNamed("east", Optional.empty());
  private DungeonTestServer west = serverNamed("west", Optional.empty());
  private SimPlayer ann;

  @BeforeEach
  void spendOneAndFindOneInTheEast() {
    ann = east.join("Ann");
    ann.inventory().add(OWN);
    east.enter(ann);
    ann.inventory().remove(item -> true, 1);
    ann.inventory().add(FOUND);
    switchServer(east, west);
  }

  @Test
  void belongingsFollowAndTheKitIsFoundAsItWasLeft() {
    assertThat(ann.inventory().items()).containsExactly(OWN);
    ann.inventory().add(OWN);

    switchServer(west, east);
    assertThat(east.isInside(ann)).isTrue();
    assertThat(ann.inventory().items()).containsExactly(KIT.withCount(2), FOUND);

    leave(east);
    assertOwnsOnly(OWN.withCount(2), FOUND);
  }

  @Test
  void whatWasFoundIsKeptThoughTheRunHasEndedMeanwhile() {
    east.advance(260);
    switchServer(west, east);
    assertThat(east.isInside(ann)).isFalse();
    assertOwnsOnly(OWN, FOUND);
  }

  @Test
  void eachServerKeepsItsOwnKit() {
    west.enter(ann);
    switchServer(west, east);
    assertThat(ann.inventory().items()).containsExactly(KIT.withCount(2), FOUND);
    leave(east);

    switchServer(east, west);
    assertThat(ann.inventory().items()).containsExactly(KIT.withCount(3));
    leave(west);
    switchServer(west, east);
    assertOwnsOnly(OWN, FOUND);
  }

  @Test
  void hostsWithTheirOwnSavedPlayersNeverExchangeInventories() {
    Item western = Item.of("bread");
    east = serverNamed("east", Optional.of(new SimHostSaves()));
    west = serverNamed("west", Optional.of(new SimHostSaves()));
    spendOneAndFindOneInTheEast();
    assertThat(ann.inventory().items()).isEmpty();
    ann.inventory().add(western);
    west.enter(ann);

    switchServer(west, east);
    assertThat(east.isInside(ann)).isTrue();
    assertThat(ann.inventory().items()).containsExactly(KIT.withCount(2), FOUND);
    leave(east);
    assertThat(ann.inventory().items()).containsExactlyInAnyOrder(OWN, FOUND);

    west.advance(260);
    switchServer(east, west);
    assertThat(west.isInside(ann)).isFalse();
    assertThat(ann.inventory().items()).containsExactly(western);
    switchServer(west, east);
    assertOwnsOnly(OWN, FOUND);
  }

  private void switchServer(DungeonTestServer from, DungeonTestServer to) {
    ann.quit();
    from.server.hostSaves.ifPresent(saves -> saves.save(ann));
    from.advance(2);
    from.server.database.handPlayersTo(to.server.database);
    ann = to.join("Ann");
    to.advance(10);
  }

  private void leave(DungeonTestServer sim) {
    sim.run(ann, "dungeon leave");
    sim.advance(10);
  }

  private void assertOwnsOnly(Item... items) {
    assertThat(ann.inventory().items()).containsExactlyInAnyOrder(items);
    assertThat(List.of("dungeon_locker", "dungeon_lender", "dungeon_stash"))
        .allSatisfy(kind -> assertThat(east.server.database.recordsOfKind(kind)).isEmpty());
  }

  private static DungeonTestServer serverNamed(String name, Optional<SimHostSaves> hostSaves) {
    return new DungeonTestServer(
        new SimGameServer(
            SimThreading.SINGLE,
            List.of(SimWorldSpec.generated(WorldEnvironment.OVERWORLD, new FlatChunkSource())),
            SimDatabase.ofServer(name),
            new SimClock(),
            hostSaves),
        TestDungeons.content(
            TestDungeons.corridor(
                "admission: party, abandon_after: 10s, kit: [{item: diamond, count: 3}]")));
  }
}
