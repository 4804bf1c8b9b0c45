package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimClock;
import dev.sojourn.testkit.sim.SimDatabase;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A member of a run with a kit goes to another server on the same database. */
class StashTest {
  private static final Item OWN = Item.of("stick");
  private static final Item FOUND = Item.of("emerald");
  private static final Item KIT = Item.of("diamond").tagged(Luggage.LENT, "");

  private final Delve east = serverNamed("east");
  private final Delve west = serverNamed("west");
  private SimPlayer ann;

  @BeforeEach
  void spendOneAndFindOneInTheEast() {
    ann = east.join("Ann");
    ann.pockets().add(OWN);
    east.enter(ann);
    ann.pockets().remove(item -> true, 1);
    ann.pockets().add(FOUND);
    hop(east, west);
  }

  @Test
  void belongingsFollowAndTheKitIsFoundAsItWasLeft() {
    assertThat(ann.pockets().items()).containsExactly(OWN);
    ann.pockets().add(OWN);

    hop(west, east);
    assertThat(east.isInside(ann)).isTrue();
    assertThat(ann.pockets().items()).containsExactly(KIT.times(2), FOUND);

    leave(east);
    assertOwnsOnly(OWN.times(2), FOUND);
  }

  @Test
  void whatWasFoundIsKeptThoughTheRunHasEndedMeanwhile() {
    east.pass(260);
    hop(west, east);
    assertThat(east.isInside(ann)).isFalse();
    assertOwnsOnly(OWN, FOUND);
  }

  @Test
  void eachServerKeepsItsOwnKit() {
    west.enter(ann);
    hop(west, east);
    assertThat(ann.pockets().items()).containsExactly(KIT.times(2), FOUND);
    leave(east);

    hop(east, west);
    assertThat(ann.pockets().items()).containsExactly(KIT.times(3));
    leave(west);
    hop(west, east);
    assertOwnsOnly(OWN, FOUND);
  }

  private void hop(Delve from, Delve to) {
    ann.quit();
    from.pass(2);
    from.server.database.handPlayersTo(to.server.database);
    ann = to.join("Ann");
    to.pass(10);
  }

  private void leave(Delve delve) {
    delve.run(ann, "dungeon leave");
    delve.pass(10);
  }

  private void assertOwnsOnly(Item... items) {
    assertThat(ann.pockets().items()).containsExactlyInAnyOrder(items);
    assertThat(List.of("dungeon_locker", "dungeon_lender", "dungeon_stash"))
        .allSatisfy(kind -> assertThat(east.server.database.recordsOfKind(kind)).isEmpty());
  }

  private static Delve serverNamed(String name) {
    return new Delve(
        new SimServer(
            Threading.SINGLE,
            List.of(WorldSpec.generated(Environment.OVERWORLD, new FlatLand())),
            SimDatabase.ofServer(name),
            new SimClock()),
        Crypt.content(
            Crypt.with("admission: party, abandon_after: 10s, kit: [{item: diamond, count: 3}]")));
  }
}
