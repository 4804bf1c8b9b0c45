package dev.sojourn.dungeons.script;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.definition.ActionRecipients;
import dev.sojourn.dungeons.definition.ActionTarget;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.ScriptAction;
import dev.sojourn.dungeons.offer.PowerupOfferService;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.run.RunRewardPayer;
import dev.sojourn.dungeons.run.RunVictoryRecorder;
import dev.sojourn.dungeons.state.ActiveHazard;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.gameplay.effect.ActivityEffectService;
import dev.sojourn.gameplay.encounter.EncounterState;
import dev.sojourn.gameplay.encounter.MobWave;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the actions of scripts. */
public final class ScriptActionExecutor {
  private static final Logger LOG = LoggerFactory.getLogger(ScriptActionExecutor.class);

  /**
   * The limit per action. Otherwise a repeating script could fill the server with mobs while a
   * player idles.
   */
  private static final int MAX_LIVE_HAZARDS = 32;

  private final RunMemberLookup runMemberLookup;
  private final PowerupOfferService offers;
  private final RunRewardPayer runRewardPayer;
  private final RunVictoryRecorder victories;
  private final EventBus events;
  private final ActivityEffectService effects;
  private final SpotSafetyRule rule;

  public ScriptActionExecutor(
      RunMemberLookup runMemberLookup,
      PowerupOfferService offers,
      RunRewardPayer runRewardPayer,
      RunVictoryRecorder victories,
      EventBus events,
      ActivityEffectService effects,
      SpotSafetyRule rule) {
    this.runMemberLookup = runMemberLookup;
    this.offers = offers;
    this.runRewardPayer = runRewardPayer;
    this.victories = victories;
    this.events = events;
    this.effects = effects;
    this.rule = rule;
  }

  void perform(ScriptAction action, ActionContext actionContext) {
    RunTransaction runTransaction = actionContext.runTransaction();
    DungeonDefinition dungeon = actionContext.run().dungeon();
    switch (action) {
      case ScriptAction.SpawnHazard spawn ->
          actionContext
              .place(spawn.target())
              .ifPresent(anchor -> startHazard(actionContext, spawn, anchor));
      case ScriptAction.SpawnReturnPortal(ActionTarget actionTarget) ->
          actionContext
              .place(actionTarget)
              .ifPresent(feet -> runTransaction.updateProgress(p -> p.withPortal(feet)));
      case ScriptAction.UnlockGate(ActionTarget actionTarget) ->
          actionContext
              .gate(actionTarget)
              .ifPresent(gate ->
                  runTransaction.updateProgress(
                      p -> p.withGateUnlocked(gate.marker().pos(), runTransaction.now())));
      case ScriptAction.CompleteRun(int delayTicks) ->
          startExtraction(runTransaction, dungeon, delayTicks);
      case ScriptAction.OfferPowerup() ->
          offers.makeOffers(runTransaction, dungeon, runMemberLookup.online(runTransaction.run()));
      case ScriptAction.GiveReward(
              ActionRecipients recipients,
              RewardDefinition rewardDefinition) ->
          actionContext
              .soleRecipient(recipients)
              .ifPresentOrElse(
                  player ->
                      runRewardPayer.pay(
                          runTransaction, player, actionContext.id(), rewardDefinition),
                  () ->
                      runRewardPayer.pay(
                          runTransaction, dungeon, actionContext.id(), rewardDefinition));
      case ScriptAction.RaiseSignal(String name) -> actionContext.signals().accept(name);
      case ScriptAction.SetCheckpoint(ActionTarget actionTarget) ->
          actionContext
              .safeFloor(actionTarget, rule)
              .ifPresent(
                  feet -> RunCheckpointTracker.activate(runTransaction, feet, runMemberLookup));
      case ScriptAction.Teleport(ActionRecipients recipients, ActionTarget actionTarget) ->
          actionContext
              .safeFloor(actionTarget, rule)
              .ifPresent(feet -> queueTeleports(actionContext, recipients, feet));
      case ScriptAction.SendMessage(ActionRecipients recipients, Message message) ->
          afterCommit(actionContext, recipients, player -> player.tell(message));
      case ScriptAction.GiveEffect(
              ActionRecipients recipients,
              String effect,
              int level,
              int ticks) ->
          afterCommit(
              actionContext, recipients, player -> effects.give(player, effect, level, ticks));
      case ScriptAction.PlaySound(ActionRecipients recipients, Sound sound) ->
          afterCommit(
              actionContext,
              recipients,
              player -> player.audience().playSound(sound, Sound.Emitter.self()));
      case ScriptAction.ShowTitle title ->
          afterCommit(actionContext, title.recipients(), player -> show(title, player));
    }
  }

  private void startHazard(
      ActionContext actionContext, ScriptAction.SpawnHazard spawn, BlockPos anchor) {
    long live =
        actionContext.runTransaction().run().progress().hazards().keySet().stream()
            .filter(actionContext::isSameAction)
            .count();
    if (live >= MAX_LIVE_HAZARDS) {
      return;
    } else if (live == MAX_LIVE_HAZARDS - 1) {
      LOG.warn(
          "The action {} of {} has {} fights going, and starts no more until one is won",
          actionContext.id(),
          actionContext.run().dungeon().id(),
          MAX_LIVE_HAZARDS);
    }
    int players = runMemberLookup.online(actionContext.runTransaction().run()).size();
    List<MobWave> waves = spawn.scaling().apply(spawn.waves(), players);
    ActiveHazard hazard =
        new ActiveHazard(
            spawn.name(), EncounterState.initial(actionContext.run().world(), anchor, waves));
    actionContext
        .runTransaction()
        .updateProgress(progress -> progress.withHazard(actionContext.id(), hazard));
  }

  private void startExtraction(
      RunTransaction runTransaction, DungeonDefinition dungeon, int ticks) {
    if (runTransaction.run().inProgress()) {
      runTransaction.update(
          run -> run.with(run.timeline().extracting(runTransaction.now(), ticks)));
      new RunEvent.ExtractionStarted(runTransaction.run())
          .publishAfterCommit(runTransaction, events);
      victories.award(runTransaction, dungeon);
    }
  }

  private static void queueTeleports(
      ActionContext actionContext, ActionRecipients recipients, BlockPos feet) {
    for (UUID member : actionContext.runTransaction().run().members().keySet()) {
      if (actionContext.appliesTo(recipients, member)) {
        actionContext
            .runTransaction()
            .updateProgress(progress ->
                progress.updateWaypoints(waypoints -> waypoints.withPendingTeleport(member, feet)));
      }
    }
  }

  private void afterCommit(
      ActionContext actionContext, ActionRecipients recipients, Consumer<Player> effectOnPlayer) {
    List<Player> players =
        runMemberLookup.online(actionContext.runTransaction().run()).stream()
            .filter(player -> actionContext.appliesTo(recipients, player.id()))
            .toList();
    actionContext
        .runTransaction()
        .commit()
        .then(() -> players.stream().filter(Player::isOnline).forEach(effectOnPlayer));
  }

  private static void show(ScriptAction.ShowTitle title, Player player) {
    Component below = title.subtitle().map(player::render).orElse(Component.empty());
    player.audience().showTitle(Title.title(player.render(title.title()), below));
  }
}
