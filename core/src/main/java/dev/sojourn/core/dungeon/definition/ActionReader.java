package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.encounter.Scaling;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Node;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;

/** Reads one action of a script. Each action type accepts only the fields that it uses. */
final class ActionReader {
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

  private final Known known;
  private final Set<Mode> modes;
  private final Scaling scaling;
  private final Rooms rooms;

  /** {@code scaling} is the default for a hazard that does not set its own. */
  ActionReader(Known known, Rooms rooms, Set<Mode> modes, Scaling scaling) {
    this.scaling = scaling;
    this.known = known;
    this.modes = modes;
    this.rooms = rooms;
  }

  Action read(Node node) {
    Optional<Type> type = node.get("type").oneOf(Type.class).optional();
    if (type.isEmpty() && node.get("type").isPresent()) {
      node.allowOtherKeys();
      return new Action.OfferPowerup(); // A placeholder: the file is already rejected.
    }
    return switch (type.orElse(Type.SPAWN_HAZARD)) {
      case SPAWN_HAZARD -> hazard(node);
      case SPAWN_RETURN_PORTAL -> new Action.SpawnReturnPortal(aim(node, rooms::place));
      case COMPLETE ->
          new Action.Complete(
              node.get("completion_delay_ticks").clampedInteger(20, 12_000).or(600));
      case OFFER_POWERUP -> offer(node);
      case UNLOCK_GATE -> new Action.UnlockGate(aim(node, rooms::gate));
      case MESSAGE ->
          new Action.Tell(whom(node), known.message(node.get("message_key")).required());
      case REWARD -> new Action.Pay(whom(node), RewardReader.read(node, known));
      case CHECKPOINT -> new Action.Checkpoint(aim(node, rooms::place));
      case SIGNAL -> new Action.Signal(node.get("signal").string().required());
      case TELEPORT -> new Action.Teleport(whom(node), aim(node, rooms::place));
      case EFFECT -> effect(node);
      case SOUND -> new Action.PlaySound(whom(node), sound(node));
      case TITLE ->
          new Action.ShowTitle(
              whom(node),
              known.message(node.get("title_key")).required(),
              known.message(node.get("subtitle_key")).optional());
    };
  }

  private Action hazard(Node node) {
    Aim aim = aim(node, rooms::place);
    return new Action.SpawnHazard(
        node.get("name").string().optional().or(aim::marker),
        aim,
        WaveReader.read(node.get("waves"), known),
        WaveReader.scaling(node.get("scaling"), scaling));
  }

  private Action offer(Node node) {
    if (!modes.contains(Mode.ROGUE_LIKE)) {
      node.warn("This offers nothing, since the modes do not include rogue_like.");
    }
    return new Action.OfferPowerup();
  }

  private Action effect(Node node) {
    return new Action.Affect(
        whom(node),
        node.get("effect").oneOf(known.effects()).required(),
        node.get("level").clampedInteger(1, 255).or(1),
        node.get("duration_ticks").clampedInteger(1, 72_000).or(200));
  }

  /** Any sound id is accepted, since a resource pack can add sounds. */
  private static Sound sound(Node node) {
    return Sound.sound(
        Key.key(node.get("sound").id().required()),
        Sound.Source.MASTER,
        node.get("volume").clampedDecimal(0, 1).or(1.0).floatValue(),
        node.get("pitch").clampedDecimal(0.5, 2).or(1.0).floatValue());
  }

  private static Whom whom(Node node) {
    return node.get("to").oneOf(Whom.class).or(Whom.MEMBERS);
  }

  private static Aim aim(Node node, Function<Node, Field<String>> marker) {
    return new Aim(
        marker.apply(node.get("marker")).optional(),
        node.get("offset").blockPos().or(BlockPos.ORIGIN));
  }
}
