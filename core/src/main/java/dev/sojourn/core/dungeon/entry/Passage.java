package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.run.Builder;
import dev.sojourn.core.dungeon.run.Building;
import dev.sojourn.core.dungeon.run.Landing;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a player from the front of the queue into a run: builds the layout if needed, checks the
 * arrival point, teleports the player, and admits them.
 */
public final class Passage {
  private static final Logger LOG = LoggerFactory.getLogger(Passage.class);

  private final Sessions sessions;
  private final Builder builder;
  private final Landing landing;
  private final Toll toll;
  private final Admissions admissions;
  private final Scheduler scheduler;

  public Passage(
      Sessions sessions,
      Builder builder,
      Landing landing,
      Toll toll,
      Admissions admissions,
      Scheduler scheduler) {
    this.sessions = sessions;
    this.builder = builder;
    this.landing = landing;
    this.toll = toll;
    this.admissions = admissions;
    this.scheduler = scheduler;
  }

  void join(Entry entry, Run run, long now) {
    entry.takeTurn(now, /* founding= */ false);
    BooleanSupplier active = () -> sessions.find(run.id()).filter(Session::active).isPresent();
    move(entry, run.building(), active, fee -> admissions.join(entry, run, fee));
  }

  void found(Entry entry, Definition dungeon, long now) {
    entry.takeTurn(now, /* founding= */ true);
    Futures.then(
        builder.build(dungeon, entry.booking(), entry::isOpen),
        scheduler.global(),
        outcome -> {
          switch (outcome) {
            case Builder.Outcome.Built(Building building) -> moveInto(entry, building);
            case Builder.Outcome.Occupied() -> entry.refuse(Refusal.CLOSING);
            case Builder.Outcome.Failed() -> entry.refuse(Refusal.UNBUILT);
          }
        },
        failure -> {
          LOG.error("Entering {} failed", dungeon.id(), failure);
          entry.refuse(Refusal.UNBUILT);
        });
  }

  private void moveInto(Entry entry, Building building) {
    if (!entry.isOpen()) {
      building.close();
      return;
    }
    entry.own(building);
    move(entry, building, () -> true, fee -> admissions.found(entry, building, fee));
  }

  private void move(Entry entry, Building building, BooleanSupplier active, Consumer<Fee> admit) {
    Runnable go =
        () ->
            entry.move(building.plot().arrivalPoint(), move -> arrive(entry, move, active, admit));
    entry.hold(
        landing.prepare(
            building,
            () -> objection(entry, active).ifPresentOrElse(entry::refuse, go),
            () -> entry.refuse(active.getAsBoolean() ? Refusal.UNSAFE : Refusal.CLOSING)));
  }

  private void arrive(Entry entry, Player.Move move, BooleanSupplier active, Consumer<Fee> admit) {
    Player player = entry.player();
    if (move == Player.Move.STAYED || !player.isOnline()) {
      entry.refuse(Refusal.NOT_MOVED);
      return;
    }
    objection(entry, active).ifPresentOrElse(why -> turnBack(entry, why), () -> pay(entry, admit));
  }

  private void pay(Entry entry, Consumer<Fee> admit) {
    Optional<Fee> secured = toll.secure(entry.player(), entry.requirements());
    if (secured.isEmpty()) {
      turnBack(entry, Refusal.UNPAID.message());
      return;
    }
    try (Fee fee = secured.get()) {
      entry.succeed();
      admit.accept(fee);
    }
  }

  /** If this teleport fails too, the player is sent home like any other non-member. */
  private static void turnBack(Entry entry, Message why) {
    entry.player().teleport(entry.booking().entrance().location(), back -> entry.refuse(why));
  }

  private Optional<Message> objection(Entry entry, BooleanSupplier active) {
    if (!entry.player().isOnline()) {
      return Optional.of(Refusal.NOT_MOVED.message());
    }
    return entry
        .calledOff()
        .or(() -> active.getAsBoolean() ? Optional.empty() : Optional.of(Refusal.CLOSING))
        .map(Refusal::message)
        .or(() -> toll.objection(entry.player(), entry.booking().dungeon(), entry.requirements()));
  }
}
