package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Whom;
import dev.sojourn.core.dungeon.offer.Offers;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.run.Victories;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Hazard;
import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.encounter.EncounterState;
import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the actions of scripts. */
public final class Actions {
  private static final Logger LOG = LoggerFactory.getLogger(Actions.class);

  /**
   * The limit per action. Otherwise a repeating script could fill the server with mobs while a
   * player idles.
   */
  private static final int MOST_LIVE_HAZARDS = 32;

  private final Attendance attendance;
  private final Offers offers;
  private final Payroll payroll;
  private final Victories victories;
  private final Events events;
  private final ActivityEffects effects;
  private final SafetyRule rule;

  public Actions(
      Attendance attendance,
      Offers offers,
      Payroll payroll,
      Victories victories,
      Events events,
      ActivityEffects effects,
      SafetyRule rule) {
    this.attendance = attendance;
    this.offers = offers;
    this.payroll = payroll;
    this.victories = victories;
    this.events = events;
    this.effects = effects;
    this.rule = rule;
  }

  void perform(Action action, Step step) {
    Change change = step.change();
    Definition dungeon = step.run().dungeon();
    switch (action) {
      case Action.SpawnHazard spawn ->
          step.place(spawn.aim()).ifPresent(anchor -> startHazard(step, spawn, anchor));
      case Action.SpawnReturnPortal(Aim aim) ->
          step.place(aim).ifPresent(feet -> change.advance(p -> p.withPortal(feet)));
      case Action.UnlockGate(Aim aim) ->
          step.gate(aim)
              .ifPresent(
                  gate -> change.advance(p -> p.unlocking(gate.marker().pos(), change.now())));
      case Action.Complete(int delayTicks) -> startExtraction(change, dungeon, delayTicks);
      case Action.OfferPowerup() ->
          offers.make(change, dungeon, attendance.online(change.session()));
      case Action.Pay(Whom whom, Prize prize) ->
          step.only(whom)
              .ifPresentOrElse(
                  player -> payroll.pay(change, player, step.id(), prize),
                  () -> payroll.pay(change, dungeon, step.id(), prize));
      case Action.Signal(String name) -> step.signals().accept(name);
      case Action.Checkpoint(Aim aim) ->
          step.foothold(aim, rule).ifPresent(feet -> Checkpoints.take(change, feet, attendance));
      case Action.Teleport(Whom whom, Aim aim) ->
          step.foothold(aim, rule).ifPresent(feet -> summon(step, whom, feet));
      case Action.Tell(Whom whom, Message message) ->
          onceDurable(step, whom, player -> player.tell(message));
      case Action.Affect(Whom whom, String effect, int level, int ticks) ->
          onceDurable(step, whom, player -> effects.give(player, effect, level, ticks));
      case Action.PlaySound(Whom whom, Sound sound) ->
          onceDurable(
              step, whom, player -> player.audience().playSound(sound, Sound.Emitter.self()));
      case Action.ShowTitle title -> onceDurable(step, title.whom(), player -> show(title, player));
    }
  }

  private void startHazard(Step step, Action.SpawnHazard spawn, BlockPos anchor) {
    long live =
        step.change().session().progress().hazards().keySet().stream()
            .filter(step::repeats)
            .count();
    if (live >= MOST_LIVE_HAZARDS) {
      return;
    } else if (live == MOST_LIVE_HAZARDS - 1) {
      LOG.warn(
          "The action {} of {} has {} fights going, and starts no more until one is won",
          step.id(),
          step.run().dungeon().id(),
          MOST_LIVE_HAZARDS);
    }
    int players = attendance.online(step.change().session()).size();
    List<Wave> waves = spawn.scaling().apply(spawn.waves(), players);
    Hazard hazard =
        new Hazard(spawn.name(), EncounterState.opening(Scenery.VOID_WORLD, anchor, waves));
    step.change().advance(progress -> progress.withHazard(step.id(), hazard));
  }

  private void startExtraction(Change change, Definition dungeon, int ticks) {
    if (change.session().contested()) {
      change.update(session -> session.with(session.timeline().extracting(change.now(), ticks)));
      new RunEvent.ExtractionStarted(change.session()).follow(change, events);
      victories.award(change, dungeon);
    }
  }

  private static void summon(Step step, Whom whom, BlockPos feet) {
    for (UUID member : step.change().session().members().keySet()) {
      if (step.concerns(whom, member)) {
        step.change().advance(progress -> progress.routed(ways -> ways.summoning(member, feet)));
      }
    }
  }

  private void onceDurable(Step step, Whom whom, Consumer<Player> deed) {
    List<Player> players =
        attendance.online(step.change().session()).stream()
            .filter(player -> step.concerns(whom, player.id()))
            .toList();
    step.change().commit().then(() -> players.stream().filter(Player::isOnline).forEach(deed));
  }

  private static void show(Action.ShowTitle title, Player player) {
    Component below = title.subtitle().map(player::render).orElse(Component.empty());
    player.audience().showTitle(Title.title(player.render(title.title()), below));
  }
}
