package dev.sojourn.dungeons.entry;

import dev.sojourn.common.economy.Economy.ChargeResult;
import dev.sojourn.common.economy.PendingPayment;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.run.ArrivalSafetyChecker;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.PlacedDungeonLayout;
import dev.sojourn.dungeons.run.RunLayoutBuilder;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Scheduler;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a player from the front of the queue into a run: builds the layout if needed, checks the
 * arrival point, teleports the player, and admits them.
 */
public final class EntryPipeline {
  private static final Logger LOG = LoggerFactory.getLogger(EntryPipeline.class);

  private final RunRepository runRepository;
  private final RunLayoutBuilder builder;
  private final ArrivalSafetyChecker arrivalSafetyChecker;
  private final EntryRequirementChecker entryRequirementChecker;
  private final RunAdmissionService admissions;
  private final Scheduler scheduler;

  public EntryPipeline(
      RunRepository runRepository,
      RunLayoutBuilder builder,
      ArrivalSafetyChecker arrivalSafetyChecker,
      EntryRequirementChecker entryRequirementChecker,
      RunAdmissionService admissions,
      Scheduler scheduler) {
    this.runRepository = runRepository;
    this.builder = builder;
    this.arrivalSafetyChecker = arrivalSafetyChecker;
    this.entryRequirementChecker = entryRequirementChecker;
    this.admissions = admissions;
    this.scheduler = scheduler;
  }

  void enterRun(EntryAttempt entry, LiveRun run, long now) {
    entry.startPreparing(now, /* createsRun= */ false);
    BooleanSupplier active =
        () -> runRepository.find(run.id()).filter(DungeonRun::active).isPresent();
    move(
        entry,
        run.placedDungeonLayout(),
        active,
        pendingPayment -> admissions.admitToRun(entry, run, pendingPayment));
  }

  void enterNewRun(EntryAttempt entry, DungeonDefinition dungeon, long now) {
    entry.startPreparing(now, /* createsRun= */ true);
    FutureCallbacks.then(
        builder.build(dungeon, entry.runOrigin(), entry::isOpen),
        scheduler.global(),
        buildResult -> {
          switch (buildResult) {
            case RunLayoutBuilder.BuildResult.Built(PlacedDungeonLayout placedDungeonLayout) ->
                moveInto(entry, placedDungeonLayout);
            case RunLayoutBuilder.BuildResult.Occupied() -> entry.refuse(EntryRefusal.CLOSING);
            case RunLayoutBuilder.BuildResult.Failed() -> entry.refuse(EntryRefusal.UNBUILT);
          }
        },
        failure -> {
          LOG.error("Entering {} failed", dungeon.id(), failure);
          entry.refuse(EntryRefusal.UNBUILT);
        });
  }

  private void moveInto(EntryAttempt entry, PlacedDungeonLayout placedDungeonLayout) {
    if (!entry.isOpen()) {
      placedDungeonLayout.close();
      return;
    }
    entry.takeLayout(placedDungeonLayout);
    move(
        entry,
        placedDungeonLayout,
        () -> true,
        pendingPayment -> admissions.admitToNewRun(entry, placedDungeonLayout, pendingPayment));
  }

  private void move(
      EntryAttempt entry,
      PlacedDungeonLayout placedDungeonLayout,
      BooleanSupplier active,
      Consumer<PendingPayment> admit) {
    Runnable go =
        () ->
            entry.move(
                placedDungeonLayout.arrivalPoint(),
                move -> onTeleported(entry, move, active, admit));
    Runnable goIfAllowed = () -> refusal(entry, active).ifPresentOrElse(entry::refuse, go);
    entry.hold(
        arrivalSafetyChecker.prepare(
            placedDungeonLayout,
            () ->
                refusal(entry, active)
                    .ifPresentOrElse(entry::refuse, () -> pay(entry, goIfAllowed)),
            () ->
                entry.refuse(active.getAsBoolean() ? EntryRefusal.UNSAFE : EntryRefusal.CLOSING)));
  }

  private void onTeleported(
      EntryAttempt entry,
      Player.MoveResult move,
      BooleanSupplier active,
      Consumer<PendingPayment> admit) {
    Player player = entry.player();
    if (move == Player.MoveResult.STAYED || !player.isOnline()) {
      entry.refuse(EntryRefusal.NOT_MOVED);
      return;
    }
    refusal(entry, active)
        .ifPresentOrElse(why -> returnToEntrance(entry, why), () -> admit(entry, admit));
  }

  /** The economy may take many ticks, so the player waits for it outside the dungeon. */
  private void pay(EntryAttempt entry, Runnable then) {
    entryRequirementChecker.secureFee(
        entry,
        result -> {
          if (result instanceof ChargeResult.Secured(PendingPayment fee)) {
            entry.takeFee(fee);
            then.run();
          } else {
            entry.refuse(EntryRefusal.UNPAID);
          }
        });
  }

  private static void admit(EntryAttempt entry, Consumer<PendingPayment> admit) {
    try (PendingPayment fee = entry.succeed()) {
      admit.accept(fee);
    }
  }

  /** If this teleport fails too, the player is sent home like any other non-member. */
  private static void returnToEntrance(EntryAttempt entry, Message why) {
    entry.player().teleport(entry.runOrigin().entrance().location(), back -> entry.refuse(why));
  }

  private Optional<Message> refusal(EntryAttempt entry, BooleanSupplier active) {
    if (!entry.player().isOnline()) {
      return Optional.of(EntryRefusal.NOT_MOVED.message());
    }
    return entry
        .cancelReason()
        .or(() -> active.getAsBoolean() ? Optional.empty() : Optional.of(EntryRefusal.CLOSING))
        .map(EntryRefusal::message)
        .or(() ->
            entryRequirementChecker.refusal(
                entry.player(), entry.runOrigin().dungeon(), entry.requirements()));
  }
}
