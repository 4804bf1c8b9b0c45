package dev.sojourn.minestom.movement;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.world.BlockChangeSentEvent;
import dev.sojourn.minestom.world.MinestomWorlds;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.RelativeFlags;
import net.minestom.server.event.entity.EntityTeleportEvent;
import net.minestom.server.event.entity.EntityVelocityEvent;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.listener.PlayerPositionListener;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.common.ClientPongPacket;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import net.minestom.server.network.packet.client.play.ClientEntityActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionStatusPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerRotationPacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.play.PlayerPositionAndLookPacket;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * Passes each player's movement packets through their {@link PlayerMovementChecker} before Minestom
 * sees them. It drops a move that is refused and puts the player back, and it corrects a false
 * claim to be on the ground or off it, which would otherwise avoid fall damage.
 */
public final class MovementValidator extends EventListenerGroup {
  private static final Tag<PlayerMovementChecker> CHECK = Tag.Transient("sojourn-movement-check");

  private final ServerProcess process;
  private final MinestomWorlds worlds;
  private final Predicate<Entity> applies;
  private final LongSupplier nanoTime;
  private final SetbackLog log;

  /**
   * @param applies whether to check a player; asked on each of their ticks, and at a move of one
   *     who is not yet checked
   */
  public MovementValidator(
      ServerProcess process,
      MinestomWorlds worlds,
      Predicate<Entity> applies,
      LongSupplier nanoTime) {
    super(process, "movement", EARLY);
    this.process = process;
    this.worlds = worlds;
    this.applies = applies;
    this.nanoTime = nanoTime;
    this.log = new SetbackLog(nanoTime);
    on(PlayerTickEvent.class, event -> tick(event.getPlayer()));
    on(PlayerPacketEvent.class, this::onPacket);
    on(EntityVelocityEvent.class, this::onVelocity);
    on(
        EntityTeleportEvent.class,
        event -> ifChecked(event.getEntity(), check -> check.onTeleport(event.getRelativeFlags())));
    on(BlockChangeSentEvent.class, this::onBlockChange);
    on(InstanceBlockUpdateEvent.class, this::onHostBlockChange);
  }

  /** How often players have been put back. Any thread. */
  public long setbacks() {
    return log.count();
  }

  @Override
  public void close() {
    super.close();
    process.connection().getOnlinePlayers().forEach(player -> player.removeTag(CHECK));
  }

  private void tick(Player player) {
    PlayerMovementChecker check = player.getTag(CHECK);
    if (!applies.test(player)) {
      player.removeTag(CHECK);
    } else if (check == null) {
      startChecking(player);
    } else {
      check.tick();
    }
  }

  private PlayerMovementChecker startChecking(Player player) {
    PlayerMovementChecker check = new PlayerMovementChecker(player, nanoTime, worlds);
    player.setTag(CHECK, check);
    return check;
  }

  /** Minestom reads a player's packets before it ticks them, so a move can come first. */
  private @Nullable PlayerMovementChecker checkFor(Player player, ClientPacket packet) {
    PlayerMovementChecker check = player.getTag(CHECK);
    boolean moves =
        packet instanceof ClientPlayerPositionPacket
            || packet instanceof ClientPlayerPositionAndRotationPacket;
    return check == null && moves && applies.test(player) ? startChecking(player) : check;
  }

  /** Keep-alives and the like come here on the connection's thread, and match no case. */
  private void onPacket(PlayerPacketEvent event) {
    PlayerMovementChecker check = checkFor(event.getPlayer(), event.getPacket());
    if (check == null) {
      return;
    }
    Pos at = event.getPlayer().getPosition();
    switch (event.getPacket()) {
      case ClientPlayerPositionPacket move ->
          onMove(event, check, move.position(), at, move.onGround());
      case ClientPlayerPositionAndRotationPacket move ->
          onMove(event, check, move.position(), move.position(), move.onGround());
      case ClientPlayerRotationPacket turn ->
          onMove(event, check, null, at.withView(turn.yaw(), turn.pitch()), turn.onGround());
      case ClientPlayerPositionStatusPacket status ->
          onMove(event, check, null, at, status.onGround());
      case ClientAttackPacket _, ClientUseItemPacket _, ClientPlayerBlockPlacementPacket _ ->
          onAction(event.getPlayer(), check);
      // Minestom would take any id, and so let a client pretend that a teleport is under way.
      case ClientTeleportConfirmPacket _ when hasConfirmedTeleport(event.getPlayer()) ->
          event.setCancelled(true);
      case ClientPongPacket pong -> check.onPong(pong.id());
      case ClientPlayerActionPacket action
          when action.status() == ClientPlayerActionPacket.Status.UPDATE_ITEM_STATE ->
          check.onReleaseItem();
      case ClientEntityActionPacket action
          when action.action() == ClientEntityActionPacket.Action.START_FLYING_ELYTRA ->
          event.setCancelled(!MovementAbilities.wearsGlider(event.getPlayer()));
      default -> {}
    }
  }

  private void onMove(
      PlayerPacketEvent event,
      PlayerMovementChecker check,
      @Nullable Point to,
      Pos view,
      boolean claimsGround) {
    Player player = event.getPlayer();
    if (!isMoving(player) || !Float.isFinite(view.yaw() + view.pitch())) {
      event.setCancelled(true);
      return;
    }
    MovementViolation violation = check.check(to, claimsGround);
    if (violation != null) {
      event.setCancelled(true);
      setBack(player, check, violation, to);
    } else if (check.isOnGround() != claimsGround) {
      event.setCancelled(true);
      Pos reported = view.withCoord(to == null ? player.getPosition() : to);
      PlayerPositionListener.playerPositionAndLookListener(
          new ClientPlayerPositionAndRotationPacket(reported, check.isOnGround(), false), player);
    }
  }

  private void onAction(Player player, PlayerMovementChecker check) {
    MovementViolation violation = isMoving(player) ? check.check(null, false) : null;
    if (violation != null) {
      setBack(player, check, violation, null);
    }
  }

  /**
   * Whether the player's move packets count. A dead player cannot move, and moves sent before a
   * teleport are stale.
   */
  private static boolean isMoving(Player player) {
    return !player.isDead() && hasConfirmedTeleport(player);
  }

  private static boolean hasConfirmedTeleport(Player player) {
    return player.getLastSentTeleportId() == player.getLastReceivedTeleportId();
  }

  /** This is not a teleport, because that would forgive the player's fall so far. */
  private void setBack(
      Player player, PlayerMovementChecker check, MovementViolation violation, @Nullable Point to) {
    log.record(player, violation, to == null ? player.getPosition() : to);
    int teleportId = player.getNextTeleportId();
    Point place = check.setBack(teleportId);
    player.refreshPosition(player.getPosition().withCoord(place));
    player.sendPacket(
        new PlayerPositionAndLookPacket(teleportId, place, Vec.ZERO, 0, 0, RelativeFlags.VIEW));
  }

  private void onVelocity(EntityVelocityEvent event) {
    ifChecked(
        event.getEntity(),
        check ->
            check
                .pending()
                .addImpulse(VelocityImpulse.of(event.getVelocity(), nanoTime.getAsLong())));
  }

  private void onBlockChange(BlockChangeSentEvent event) {
    BlockPhysics before = BlockPhysics.of(event.before());
    if (!before.equals(BlockPhysics.of(event.after()))) {
      tellViewers(event.chunk(), event.pos(), before);
    }
  }

  /** Minestom does not say what was there before. Water allows the most of the common blocks. */
  private void onHostBlockChange(InstanceBlockUpdateEvent event) {
    Chunk chunk = event.getInstance().getChunkAt(event.getBlockPosition());
    if (chunk != null) {
      tellViewers(chunk, event.getBlockPosition(), BlockPhysics.of(Block.WATER));
    }
  }

  private void tellViewers(Chunk chunk, BlockVec pos, BlockPhysics before) {
    long now = nanoTime.getAsLong();
    for (Player viewer : chunk.getViewers()) {
      ifChecked(viewer, check -> check.pending().addBlock(pos, before, now));
    }
  }

  private static void ifChecked(Entity entity, Consumer<PlayerMovementChecker> action) {
    PlayerMovementChecker check = entity.getTag(CHECK);
    if (check != null) {
      action.accept(check);
    }
  }
}
