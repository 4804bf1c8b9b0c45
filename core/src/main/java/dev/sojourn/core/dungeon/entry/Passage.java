package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.run.Builder;
import dev.sojourn.core.dungeon.run.Building;
import dev.sojourn.core.dungeon.run.Landing;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Leads an entry from its turn to its arrival: find or build, check the landing, move, admit. */
public final class Passage {
  private static final Logger LOG = LoggerFactory.getLogger(Passage.class);

  private final Sessions sessions;
  private final Runs runs;
  private final Builder builder;
  private final Landing landing;
  private final Admissions admissions;
  private final Scheduler scheduler;

  public Passage(
      Sessions sessions,
      Runs runs,
      Builder builder,
      Landing landing,
      Admissions admissions,
      Scheduler scheduler) {
    this.sessions = sessions;
    this.runs = runs;
    this.builder = builder;
    this.landing = landing;
    this.admissions = admissions;
    this.scheduler = scheduler;
  }

  void lead(Entry entry) {
    sessions.all().stream()
        .filter(session -> Lobby.of(session.booking(), entry.dungeon()).equals(entry.lobby()))
        .flatMap(session -> runs.of(session).stream())
        .findFirst()
        .ifPresentOrElse(run -> join(entry, run), () -> found(entry));
  }

  private void join(Entry entry, Run run) {
    BooleanSupplier active = () -> sessions.find(run.id()).filter(Session::active).isPresent();
    move(entry, run.building(), active, () -> admissions.join(entry.player(), run));
  }

  private void found(Entry entry) {
    Futures.then(
        builder.build(entry.dungeon(), entry.booking()),
        scheduler.global(),
        outcome -> {
          switch (outcome) {
            case Builder.Outcome.Built(Building building) -> moveInto(entry, building);
            case Builder.Outcome.Occupied() -> entry.refuse(Refusal.CLOSING);
            case Builder.Outcome.Failed() -> entry.refuse(Refusal.UNBUILT);
          }
        },
        failure -> {
          LOG.error("Entering {} failed", entry.dungeon().id(), failure);
          entry.refuse(Refusal.UNBUILT);
        });
  }

  private void moveInto(Entry entry, Building building) {
    if (!entry.isOpen()) {
      building.close();
      return;
    }
    entry.own(building);
    move(
        entry,
        building,
        () -> true,
        () -> admissions.found(entry.player(), entry.booking(), building));
  }

  private void move(Entry entry, Building building, BooleanSupplier active, Runnable admit) {
    Player player = entry.player();
    Consumer<Player.Move> arrive =
        move -> {
          if (move == Player.Move.STAYED || !player.isOnline()) {
            entry.refuse(Refusal.NOT_MOVED);
          } else if (entry.isWanted() && active.getAsBoolean()) {
            entry.succeed();
            admit.run();
          } else {
            Refusal why = entry.isWanted() ? Refusal.CLOSING : Refusal.CANCELLED;
            // If this move fails too, they are sent home like any other stray.
            player.teleport(entry.booking().entrance().location(), back -> entry.refuse(why));
          }
        };
    entry.hold(
        landing.prepare(
            building,
            () -> entry.move(building.plot().arrivalPoint(), arrive),
            () -> entry.refuse(active.getAsBoolean() ? Refusal.UNSAFE : Refusal.CLOSING)));
  }
}
