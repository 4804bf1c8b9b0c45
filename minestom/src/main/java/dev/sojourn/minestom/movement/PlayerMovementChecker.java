package dev.sojourn.minestom.movement;

import static dev.sojourn.minestom.movement.BlockPhysics.FLUID;

import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.minestom.world.InstanceWorld;
import dev.sojourn.minestom.world.MinestomWorlds;
import java.util.Objects;
import java.util.function.LongSupplier;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.RelativeFlags;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.WorldBorder;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.common.PingPacket;
import net.minestom.server.utils.chunk.ChunkCache;
import org.jspecify.annotations.Nullable;

/** Follows one player's moves, and says of each whether the game could have made it. */
final class PlayerMovementChecker {
  /** In blocks. It bounds how many blocks one move can make the server read. */
  private static final double LONGEST_MOVE = 20;

  /** A client keeps a low pose for a few ticks after the reason for it has ended. */
  private static final int CRAWL_MOVES = 10;

  /** A client that is in the air moves every tick. One that acts this often without is hovering. */
  private static final int HOVER_TICKS = 5;

  private final Player player;
  private final LongSupplier nanoTime;
  private final MinestomWorlds worlds;
  private final ClientClock clock;
  private final UnacknowledgedChanges pending;
  private final HorizontalMoveLimit speed = new HorizontalMoveLimit();
  private final VerticalMoveLimit height = new VerticalMoveLimit();

  private Point position;
  private Point lastSafe;
  private boolean onFloor;
  private boolean onGround;
  private int crawlMovesLeft;

  /**
   * They have crawled under a block. Taken for upright, they would be inside it, and could rise.
   */
  private boolean underLowCeiling;

  private int ticksHovering;
  private long lastHoverTick;

  private int teleportId;
  private boolean firstMove;
  private volatile boolean keepsSpeed;
  private volatile boolean teleported = true;

  PlayerMovementChecker(Player player, LongSupplier nanoTime, MinestomWorlds worlds) {
    this.player = player;
    this.nanoTime = nanoTime;
    this.worlds = worlds;
    this.clock = new ClientClock(nanoTime.getAsLong(), id -> player.sendPacket(new PingPacket(id)));
    this.pending = new UnacknowledgedChanges(MovementAbilities.of(player));
    this.position = player.getPosition();
    this.lastSafe = position;
    this.teleportId = player.getLastSentTeleportId();
  }

  /** Any thread. */
  UnacknowledgedChanges pending() {
    return pending;
  }

  /** Whether the player is on the ground after the last move, whatever their client says. */
  boolean isOnGround() {
    return onGround;
  }

  /** Any thread. */
  void onTeleport(int relativeFlags) {
    keepsSpeed = (relativeFlags & RelativeFlags.DELTA_Y) != 0;
    teleported = true;
  }

  void onPong(int id) {
    clock.onPong(id);
    pending.expire(clock.seenUpTo(), nanoTime.getAsLong(), this::apply);
  }

  void onReleaseItem() {
    RiptideLaunch.launch(player, () -> standingStill().touches(FLUID), nanoTime.getAsLong())
        .ifPresent(launch -> {
          apply(launch);
          crawlMovesLeft = 3 * CRAWL_MOVES;
        });
  }

  /** Once a tick. */
  void tick() {
    long now = nanoTime.getAsLong();
    clock.advanceTo(now);
    pending.setAbilities(MovementAbilities.of(player), now);
    pending.expire(clock.seenUpTo(), now, this::apply);
    noticeTeleport();
  }

  /** Takes the player to be where they last stood, swam or climbed, and returns that place. */
  Point setBack(int newTeleportId) {
    teleportId = newTeleportId;
    position = EntityPlacement.isReady(player.getInstance(), lastSafe) ? lastSafe : position;
    ticksHovering = 0;
    onFloor = false;
    onGround = false;
    underLowCeiling = true;
    height.onSetback(position.y());
    return position;
  }

  /**
   * Checks a reported position, and takes it as the player's if it is allowed.
   *
   * @param to null if the client only turned, attacked or the like
   */
  @Nullable MovementViolation check(@Nullable Point to, boolean claimsGround) {
    followTeleport();
    if (to == null || to.samePoint(position)) {
      return checkStill();
    }
    MovementAbilities abilities = pending.abilities();
    if (!abilities.unchecked() && !clock.spendTick()) {
      return MovementViolation.TOO_MANY_MOVES;
    }
    double distance = to.distance(position);
    if (distance > LONGEST_MOVE || Double.isNaN(distance)) {
      return MovementViolation.TOO_FAST;
    }
    ClientMove move = new ClientMove(position, to, abilities, blocks());
    boolean endsOnFloor = endsOnFloor(move, claimsGround);
    MovementViolation violation =
        abilities.unchecked() ? null : findViolation(move, abilities, endsOnFloor);
    if (violation != null) {
      // The packet before this one may have changed them, as the start of a glide does.
      pending.setAbilities(MovementAbilities.of(player), nanoTime.getAsLong());
      abilities = pending.abilities();
      violation =
          abilities.unchecked() ? null : findViolationWithImpulses(move, abilities, endsOnFloor);
    }
    if (violation == null) {
      accept(move, abilities, claimsGround, endsOnFloor);
    }
    return violation;
  }

  private @Nullable MovementViolation checkStill() {
    MovementAbilities abilities = pending.abilities();
    if (!onFloor) {
      ClientMove still = standingStill();
      onFloor = endsOnFloor(still, true);
      boolean held = onFloor || still.touches(VerticalMoveLimit.HOLDS) || abilities.canHover();
      if (!held && !position.samePoint(lastSafe) && lastHoverTick != player.getAliveTicks()) {
        lastHoverTick = player.getAliveTicks();
        ticksHovering++;
      }
    }
    onGround = onFloor;
    return ticksHovering >= HOVER_TICKS ? MovementViolation.FLYING : null;
  }

  private boolean endsOnFloor(ClientMove move, boolean claimsGround) {
    return move.passesOverFloor()
        || (claimsGround && EntityCollisionAllowance.holdUp(player, move.to()));
  }

  /** The client has had an impulse as soon as it needs one, or else when it answers a ping. */
  private @Nullable MovementViolation findViolationWithImpulses(
      ClientMove move, MovementAbilities abilities, boolean endsOnFloor) {
    MovementViolation violation = findViolation(move, abilities, endsOnFloor);
    while ((violation == MovementViolation.TOO_FAST || violation == MovementViolation.FLYING)
        && pending.hasImpulse()) {
      apply(pending.takeImpulse());
      violation = findViolation(move, abilities, endsOnFloor);
    }
    return violation;
  }

  private @Nullable MovementViolation findViolation(
      ClientMove move, MovementAbilities abilities, boolean endsOnFloor) {
    if (!isClearUpright(move) && !(mayCrawl(move, abilities) && move.hasClearPath(true))) {
      return MovementViolation.THROUGH_BLOCKS;
    }
    if (!height.allows(move, abilities, mayJump(move), endsOnFloor)) {
      return MovementViolation.FLYING;
    }
    if (!speed.allows(move, abilities, onGround, this::pushed)) {
      return MovementViolation.TOO_FAST;
    }
    WorldBorder border = player.getInstance().getWorldBorder();
    double outside = distanceOutside(border, move.to());
    return outside > 1 && outside > distanceOutside(border, position)
        ? MovementViolation.PAST_BORDER
        : null;
  }

  /** An impulse that is on its way is the likelier cause, so it is tried first. */
  private double pushed() {
    return pending.hasImpulse() ? 0 : EntityCollisionAllowance.push(player, position);
  }

  /** A client that was on the ground before a teleport believes so for one more tick. */
  private boolean mayJump(ClientMove move) {
    return onFloor || firstMove || move.startsOnFloor();
  }

  private boolean isClearUpright(ClientMove move) {
    return !(underLowCeiling && move.lacksRoomToSneak(move.from())) && move.hasClearPath(false);
  }

  private boolean mayCrawl(ClientMove move, MovementAbilities abilities) {
    return crawlMovesLeft > 0 || startsCrawl(move, abilities);
  }

  private static boolean startsCrawl(ClientMove move, MovementAbilities abilities) {
    return move.touches(FLUID) || abilities.gliding() || move.startsInCrawlSpace();
  }

  private void accept(
      ClientMove move, MovementAbilities abilities, boolean claimsGround, boolean endsOnFloor) {
    boolean landed = claimsGround && endsOnFloor;
    speed.accept(move, abilities, onGround);
    height.accept(move, abilities, mayJump(move), landed);
    firstMove = false;
    underLowCeiling =
        !abilities.unchecked() && move.lacksRoomToSneak(move.to()) && !isClearUpright(move);
    position = move.to();
    onFloor = endsOnFloor;
    onGround = landed || move.landsOnSolid();
    crawlMovesLeft = Math.max(crawlMovesLeft - 1, startsCrawl(move, abilities) ? CRAWL_MOVES : 0);
    ticksHovering = 0;
    if (move.endsOnFloor() || move.touches(VerticalMoveLimit.HOLDS) || abilities.canHover()) {
      lastSafe = position;
    }
  }

  private void apply(VelocityImpulse impulse) {
    speed.add(impulse);
    height.add(impulse, position.y());
  }

  private void noticeTeleport() {
    if (teleportId != player.getLastSentTeleportId()) {
      teleportId = player.getLastSentTeleportId();
      teleported = true;
      clock.dropSavedCredit();
    }
  }

  /** Starts again from the server's position, if it has moved the player. */
  private void followTeleport() {
    noticeTeleport();
    if (teleported || player.getVehicle() != null) {
      teleported = false;
      firstMove = true;
      position = player.getPosition();
      lastSafe = position;
      onFloor = false;
      ticksHovering = 0;
      underLowCeiling = false;
      crawlMovesLeft = Math.max(crawlMovesLeft, 1);
      speed.onTeleport();
      height.onTeleport(position.y(), keepsSpeed);
      keepsSpeed = false;
    }
  }

  private ClientMove standingStill() {
    return new ClientMove(position, position, pending.abilities(), blocks());
  }

  private ClientBlockView blocks() {
    Instance instance = player.getInstance();
    Block.Getter server = new ChunkCache(instance, player.getChunk(), Block.AIR);
    InstanceWorld world = worlds.anyOf(instance).orElse(null);
    return (x, y, z) -> {
      Block block = server.getBlock(x, y, z, Block.Getter.Condition.TYPE);
      BlockPhysics physics = BlockPhysics.of(Objects.requireNonNullElse(block, Block.AIR));
      return world != null && world.hasFakeBlock(x, y, z)
          ? physics.or(BlockPhysics.of(Block.STONE))
          : pending.block(x, y, z, physics);
    };
  }

  private static double distanceOutside(WorldBorder border, Point at) {
    return Math.max(Math.abs(at.x() - border.centerX()), Math.abs(at.z() - border.centerZ()))
        - border.diameter() / 2;
  }
}
