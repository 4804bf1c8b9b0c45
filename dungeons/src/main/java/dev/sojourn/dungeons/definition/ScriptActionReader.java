package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.gameplay.encounter.WaveScaling;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;

/** Reads one action of a script. Each action type accepts only the fields that it uses. */
final class ScriptActionReader {
  private enum Type {
    SPAWN_HAZARD,
    SPAWN_RETURN_PORTAL,
    COMPLETE,
    OFFER_POWERUP,
    UNLOCK_GATE,
    MESSAGE,
    REWARD,
    CHECKPOINT,
    SIGNAL,
    TELEPORT,
    EFFECT,
    SOUND,
    TITLE
  }

  private final DungeonReadContext context;
  private final Set<DungeonMode> modes;
  private final WaveScaling scaling;
  private final ReachableTemplates reachableTemplates;

  /** {@code scaling} is the default for a hazard that does not set its own. */
  ScriptActionReader(
      DungeonReadContext context,
      ReachableTemplates reachableTemplates,
      Set<DungeonMode> modes,
      WaveScaling scaling) {
    this.scaling = scaling;
    this.context = context;
    this.modes = modes;
    this.reachableTemplates = reachableTemplates;
  }

  ScriptAction read(ConfigNode node) {
    Optional<Type> type = node.get("type").oneOf(Type.class).optional();
    if (type.isEmpty() && node.get("type").isPresent()) {
      node.allowOtherKeys();
      return new ScriptAction.OfferPowerup(); // A placeholder: the file is already rejected.
    }
    return switch (type.orElse(Type.SPAWN_HAZARD)) {
      case SPAWN_HAZARD -> hazard(node);
      case SPAWN_RETURN_PORTAL ->
          new ScriptAction.SpawnReturnPortal(target(node, reachableTemplates::readMarkerName));
      case COMPLETE ->
          new ScriptAction.CompleteRun(
              node.get("completion_delay_ticks").clampedInteger(20, 12_000).or(600));
      case OFFER_POWERUP -> offer(node);
      case UNLOCK_GATE ->
          new ScriptAction.UnlockGate(target(node, reachableTemplates::readGateName));
      case MESSAGE ->
          new ScriptAction.SendMessage(
              recipients(node), context.message(node.get("message_key")).required());
      case REWARD ->
          new ScriptAction.GiveReward(recipients(node), DungeonRewardReader.read(node, context));
      case CHECKPOINT ->
          new ScriptAction.SetCheckpoint(target(node, reachableTemplates::readMarkerName));
      case SIGNAL -> new ScriptAction.RaiseSignal(node.get("signal").string().required());
      case TELEPORT ->
          new ScriptAction.Teleport(
              recipients(node), target(node, reachableTemplates::readMarkerName));
      case EFFECT -> effect(node);
      case SOUND -> new ScriptAction.PlaySound(recipients(node), sound(node));
      case TITLE ->
          new ScriptAction.ShowTitle(
              recipients(node),
              context.message(node.get("title_key")).required(),
              context.message(node.get("subtitle_key")).optional());
    };
  }

  private ScriptAction hazard(ConfigNode node) {
    ActionTarget target = target(node, reachableTemplates::readMarkerName);
    return new ScriptAction.SpawnHazard(
        node.get("name").string().optional().or(target::marker),
        target,
        HazardWaveReader.read(node.get("waves"), context),
        HazardWaveReader.scaling(node.get("scaling"), scaling));
  }

  private ScriptAction offer(ConfigNode node) {
    if (!modes.contains(DungeonMode.ROGUE_LIKE)) {
      node.warn("This offers nothing, since the modes do not include rogue_like.");
    }
    return new ScriptAction.OfferPowerup();
  }

  private ScriptAction effect(ConfigNode node) {
    return new ScriptAction.GiveEffect(
        recipients(node),
        node.get("effect").oneOf(context.effects()).required(),
        node.get("level").clampedInteger(1, 255).or(1),
        node.get("duration_ticks").clampedInteger(1, 72_000).or(200));
  }

  /** Any sound id is accepted, since a resource pack can add sounds. */
  private static Sound sound(ConfigNode node) {
    return Sound.sound(
        Key.key(node.get("sound").id().required()),
        Sound.Source.MASTER,
        node.get("volume").clampedDecimal(0, 1).or(1.0).floatValue(),
        node.get("pitch").clampedDecimal(0.5, 2).or(1.0).floatValue());
  }

  private static ActionRecipients recipients(ConfigNode node) {
    return node.get("to").oneOf(ActionRecipients.class).or(ActionRecipients.MEMBERS);
  }

  private static ActionTarget target(
      ConfigNode node, Function<ConfigNode, ConfigValue<String>> marker) {
    return new ActionTarget(
        marker.apply(node.get("marker")).optional(),
        node.get("offset").blockPos().or(BlockPos.ORIGIN));
  }
}
