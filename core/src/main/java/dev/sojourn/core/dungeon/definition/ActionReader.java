package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Node;
import java.util.Optional;
import java.util.Set;

/** Reads one action of a script. Each type takes only the fields that it uses. */
final class ActionReader {
  private enum Type {
    SPAWN_HAZARD,
    SPAWN_RETURN_PORTAL,
    COMPLETE,
    OFFER_POWERUP,
    UNLOCK_GATE,
    MESSAGE,
    REWARD
  }

  private final Known known;
  private final Set<Mode> modes;
  private final Set<String> places;
  private final Set<String> gates;

  ActionReader(Known known, Rooms rooms, Set<Mode> modes) {
    this.known = known;
    this.modes = modes;
    this.places = rooms.markerNames(false);
    this.gates = rooms.markerNames(true);
  }

  Action read(Node node) {
    Optional<Type> type = node.get("type").oneOf(Type.class).optional();
    if (type.isEmpty() && node.get("type").isPresent()) {
      node.allowOtherKeys();
      return new Action.OfferPowerup(); // A stand-in: the file has been refused.
    }
    return switch (type.orElse(Type.SPAWN_HAZARD)) {
      case SPAWN_HAZARD -> hazard(node);
      case SPAWN_RETURN_PORTAL -> new Action.SpawnReturnPortal(aim(node, places));
      case COMPLETE ->
          new Action.Complete(
              node.get("completion_delay_ticks").clampedInteger(20, 12_000).or(600));
      case OFFER_POWERUP -> offer(node);
      case UNLOCK_GATE -> new Action.UnlockGate(aim(node, gates));
      case MESSAGE -> new Action.Tell(known.message(node.get("message_key")).required());
      case REWARD -> new Action.Pay(RewardReader.read(node, known));
    };
  }

  private Action hazard(Node node) {
    Aim aim = aim(node, places);
    return new Action.SpawnHazard(
        node.get("name").string().optional().or(aim::marker),
        aim,
        WaveReader.read(node.get("waves"), known));
  }

  private Action offer(Node node) {
    if (!modes.contains(Mode.ROGUE_LIKE)) {
      node.warn("This offers nothing, since the modes do not include rogue_like.");
    }
    return new Action.OfferPowerup();
  }

  private static Aim aim(Node node, Set<String> markers) {
    return new Aim(
        node.get("marker").oneOf(markers).optional(),
        node.get("offset").blockPos().or(BlockPos.ORIGIN));
  }
}
