package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.definition.Admission;
import dev.sojourn.core.dungeon.definition.Grid;
import dev.sojourn.core.dungeon.session.Aggregate;
import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Slot;
import dev.sojourn.core.dungeon.session.Slots;
import dev.sojourn.core.dungeon.session.Timeline;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import dev.sojourn.formats.block.Box;
import dev.sojourn.testkit.sim.SimDatabase;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredRunsTest {
  private final Delve delve = new Delve(Crypt.with(""));
  private final SimPlayer ann = delve.enter("Ann");
  private final Session run = delve.sessionOf(ann);
  private final SimDatabase database = delve.server.database;

  @Test
  void aPlayerInTwoRunsStaysInTheNewer() {
    UUID bob = SimPlatform.idOf("Bob");
    Session older =
        Session.opening(
                new UUID(0, 1), run.booking(), run.plot(), Timeline.starting(0, Optional.empty()))
            .with(ann.id(), Member.NEW)
            .with(bob, Member.NEW)
            .ended(Ending.STOPPED);
    plant(Delve.SESSION.name(), older.id().toString(), Delve.SESSION.encode().apply(older));

    Delve next = delve.crash();
    next.pass(1);

    assertThat(next.sessions()).containsExactlyInAnyOrder(run, older.without(ann.id()));
  }

  @Test
  void ofTwoRunsOnTheSameGroundTheOlderFails() {
    Session older =
        Session.opening(
                new UUID(0, 1), run.booking(), run.plot(), Timeline.starting(0, Optional.empty()))
            .with(SimPlatform.idOf("Bob"), Member.NEW);
    plant(Delve.SESSION.name(), older.id().toString(), Delve.SESSION.encode().apply(older));

    Delve next = delve.crash();
    next.pass(1);

    assertThat(next.sessions()).containsExactlyInAnyOrder(run, older.ended(Ending.BROKEN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dungeon_session", "dungeon_slot"})
  void aSecondCopyOfARecordIsSetAsideWhole(String kind) {
    Blob body = only(kind);
    plant(kind, "7", body);

    Delve next = delve.crash();
    next.pass(1);

    assertThat(next.sessions()).containsExactly(run);
    assertThat(database.setAside()).extracting(Write.SetAside::body).containsExactly(body);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "number":0      | "number":5
          "arrival":{"x": | "arrival":{"x":1e999,"was":
          "powerups":{}   | "powerups":{"sojourn:windstep":-1}
          "members":      | "version":2,"members":
          """)
  void aDamagedRunIsSetAsideWholeAndItsMemberIsSentHome(String sound, String damaged) {
    Blob body = Blob.of(only("dungeon_session").toString().replace(sound, damaged));
    plant("dungeon_session", run.id().toString(), body);

    Delve next = delve.crash();
    SimPlayer back = next.join("Ann");
    next.assertNothingIsLeft();

    assertThat(next.where(back)).isEqualTo(next.platform.spawn());
    assertThat(database.setAside()).extracting(Write.SetAside::body).containsExactly(body);
  }

  @Test
  void aSecondSlotOfOneEntranceIsSetAside() {
    Blob twin = Blob.of(only("dungeon_slot").toString().replace("\"number\":0", "\"number\":7"));
    plant("dungeon_slot", "7", twin);

    Delve next = delve.crash();
    next.pass(1);

    assertThat(next.sessions()).containsExactly(run);
    assertThat(database.setAside()).extracting(Write.SetAside::body).containsExactly(twin);
  }

  @Test
  void runsOfDifferentSpacingsNeverShareGround() {
    Slots slots =
        delve
            .platform
            .await(
                Aggregate.load(
                    delve.server.journal,
                    delve.server.time,
                    new Activities(),
                    delve.platform.scheduler()))
            .slots();
    Booking booking = new Booking("test:any", run.booking().entrance(), Admission.PARTY, ann.id());
    Random random = new Random(1);
    List<Slots.Lease> live = new ArrayList<>();
    for (int step = 0; step < 300; step++) {
      Slots.Lease lease =
          slots.lease(booking, new Grid(320 + random.nextInt(2000), 96), step).orElseThrow();
      Stream.concat(Stream.of(run.plot().slot()), live.stream().map(Slots.Lease::slot))
          .forEach(other -> assertThat(ground(other).intersects(ground(lease.slot()))).isFalse());
      live.add(lease);
      if (random.nextInt(3) == 0) {
        live.remove(random.nextInt(live.size())).close();
      }
    }
  }

  @Test
  void twentyRunsAllResumeAfterACrash() {
    Delve first = new Delve(Crypt.JOURNEY);
    List<String> names = IntStream.range(0, 20).mapToObj(n -> "Player" + n).toList();
    List<Location> places = names.stream().map(first::enter).map(first::where).toList();

    Delve next = first.crash();
    assertThat(next.underworld.scenery()).isEqualTo(20);
    List<SimPlayer> back = names.stream().map(next::join).toList();
    next.pass(5);

    assertThat(back.stream().map(next::where))
        .containsExactlyElementsOf(places)
        .doesNotHaveDuplicates();

    back.forEach(player -> next.run(player, "dungeon leave"));
    next.assertNothingIsLeft();
    assertThat(next.server.database.records(key -> key.kind().matches("dungeon_(slot|locker)")))
        .isEmpty();
  }

  private static Box ground(Slot slot) {
    return Box.spanning(slot.origin(), slot.origin()).grown(slot.reach() - 1);
  }

  private Blob only(String kind) {
    return database.recordsOfKind(kind).values().iterator().next();
  }

  private void plant(String kind, String id, Blob body) {
    database.apply(new Write.Put(new Key(Owner.SERVER, kind, id), body));
  }
}
