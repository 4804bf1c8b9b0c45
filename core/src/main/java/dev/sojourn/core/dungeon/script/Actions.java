package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Hazard;
import dev.sojourn.core.encounter.EncounterState;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What each action does. */
public final class Actions {
  private static final Logger LOG = LoggerFactory.getLogger(Actions.class);

  private final Attendance attendance;
  private final Offers offers;
  private final Payroll payroll;
  private final Events events;

  public Actions(Attendance attendance, Offers offers, Payroll payroll, Events events) {
    this.attendance = attendance;
    this.offers = offers;
    this.payroll = payroll;
    this.events = events;
  }

  /**
   * One action of one firing.
   *
   * @param id is unique within the run
   */
  record Step(Change change, Run run, BlockPos cue, String id) {
    Optional<BlockPos> place(Aim aim) {
      return found(run.blueprint().place(aim, cue));
    }

    Optional<Gate> gate(Aim aim) {
      return found(run.blueprint().gate(aim, cue));
    }

    private <T> Optional<T> found(Optional<T> target) {
      if (target.isEmpty()) {
        LOG.warn(
            "The action {} of {} was skipped: the layout of seed {} lacks its marker",
            id,
            run.dungeon().id(),
            run.building().plot().seed());
      }
      return target;
    }
  }

  void perform(Action action, Step step) {
    Change change = step.change();
    Definition dungeon = step.run().dungeon();
    switch (action) {
      case Action.SpawnHazard spawn ->
          step.place(spawn.aim())
              .map(anchor ->
                  new Hazard(
                      spawn.name(),
                      EncounterState.opening(Scenery.VOID_WORLD, anchor, spawn.waves())))
              .ifPresent(hazard -> change.advance(p -> p.withHazard(step.id(), hazard)));
      case Action.SpawnReturnPortal(Aim aim) ->
          step.place(aim).ifPresent(feet -> change.advance(p -> p.withPortal(feet)));
      case Action.UnlockGate(Aim aim) ->
          step.gate(aim)
              .ifPresent(
                  gate -> change.advance(p -> p.unlocking(gate.marker().pos(), change.now())));
      case Action.Complete(int delayTicks) -> startExtraction(change, delayTicks);
      case Action.OfferPowerup() ->
          offers.make(change, dungeon, attendance.online(change.session()));
      case Action.Tell(Message message) -> {
        List<Player> hearers = attendance.online(change.session());
        change.commit().then(() -> hearers.forEach(player -> player.tell(message)));
      }
      case Action.Pay(Reward reward) -> payroll.pay(change, dungeon, step.id(), reward);
    }
  }

  private void startExtraction(Change change, int ticks) {
    if (change.session().contested()) {
      change.update(session -> session.with(session.timeline().extracting(change.now(), ticks)));
      new RunEvent.ExtractionStarted(change.session()).follow(change, events);
    }
  }
}
