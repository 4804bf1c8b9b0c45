package dev.sojourn.minestom.movement;

import static dev.sojourn.minestom.movement.BlockPhysics.FLUID;

import dev.sojourn.minestom.game.Moves;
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
final class MovementCheck {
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
  private final PendingChanges pending;
  private final SpeedLimit speed = new SpeedLimit();
  private final HeightLimit height = new HeightLimit();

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

  MovementCheck(Player player, LongSupplier nanoTime, MinestomWorlds worlds) {
    this.player = player;
    this.nanoTime = nanoTime;
    this.worlds = worlds;
    this.clock = new ClientClock(nanoTime.getAsLong(), id -> player.sendPacket(new PingPacket(id)));
    this.pending = new PendingChanges(Abilities.of(player));
    this.position = player.getPosition();
    this.lastSafe = position;
    this.teleportId = player.getLastSentTeleportId();
  }

  /** Any thread. */
  PendingChanges pending() {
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
    Riptide.launch(player, () -> standingStill().touches(FLUID), nanoTime.getAsLong())
        .ifPresent(launch -> {
          apply(launch);
          crawlMovesLeft = 3 * CRAWL_MOVES;
        });
  }

  /** Once a tick. */
  void tick() {
    long now = nanoTime.getAsLong();
    clock.advanceTo(now);
    pending.setAbilities(Abilities.of(player), now);
    pending.expire(clock.seenUpTo(), now, this::apply);
    noticeTeleport();
  }

  /** Takes the player to be where they last stood, swam or climbed, and returns that place. */
  Point setBack(int newTeleportId) {
    teleportId = newTeleportId;
    position = Moves.isReady(player.getInstance(), lastSafe) ? lastSafe : position;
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
  @Nullable Violation check(@Nullable Point to, boolean claimsGround) {
    followTeleport();
    if (to == null || to.samePoint(position)) {
      return checkStill();
    }
    Abilities abilities = pending.abilities();
    if (!abilities.unchecked() && !clock.spendTick()) {
      return Violation.TOO_MANY_MOVES;
    }
    double distance = to.distance(position);
    if (distance > LONGEST_MOVE || Double.isNaN(distance)) {
      return Violation.TOO_FAST;
    }
    Move move = new Move(position, to, abilities, blocks());
    boolean endsOnFloor = endsOnFloor(move, claimsGround);
    Violation violation = abilities.unchecked() ? null : judge(move, abilities, endsOnFloor);
    if (violation != null) {
      // The packet before this one may have changed them, as the start of a glide does.
      pending.setAbilities(Abilities.of(player), nanoTime.getAsLong());
      abilities = pending.abilities();
      violation = abilities.unchecked() ? null : judgeWithImpulses(move, abilities, endsOnFloor);
    }
    if (violation == null) {
      accept(move, abilities, claimsGround, endsOnFloor);
    }
    return violation;
  }

  private @Nullable Violation checkStill() {
    Abilities abilities = pending.abilities();
    if (!onFloor) {
      Move still = standingStill();
      onFloor = endsOnFloor(still, true);
      boolean held = onFloor || still.touches(HeightLimit.HOLDS) || abilities.canHover();
      if (!held && !position.samePoint(lastSafe) && lastHoverTick != player.getAliveTicks()) {
        lastHoverTick = player.getAliveTicks();
        ticksHovering++;
      }
    }
    onGround = onFloor;
    return ticksHovering >= HOVER_TICKS ? Violation.FLYING : null;
  }

  private boolean endsOnFloor(Move move, boolean claimsGround) {
    return move.passesOverFloor() || (claimsGround && NearbyEntities.holdUp(player, move.to()));
  }

  /** The client has had an impulse as soon as it needs one, or else when it answers a ping. */
  private @Nullable Violation judgeWithImpulses(
      Move move, Abilities abilities, boolean endsOnFloor) {
    Violation violation = judge(move, abilities, endsOnFloor);
    while ((violation == Violation.TOO_FAST || violation == Violation.FLYING)
        && pending.hasImpulse()) {
      apply(pending.takeImpulse());
      violation = judge(move, abilities, endsOnFloor);
    }
    return violation;
  }

  private @Nullable Violation judge(Move move, Abilities abilities, boolean endsOnFloor) {
    if (!isClearUpright(move) && !(mayCrawl(move, abilities) && move.hasClearPath(true))) {
      return Violation.THROUGH_BLOCKS;
    }
    if (!height.allows(move, abilities, mayJump(move), endsOnFloor)) {
      return Violation.FLYING;
    }
    if (!speed.allows(move, abilities, onGround, this::pushed)) {
      return Violation.TOO_FAST;
    }
    WorldBorder border = player.getInstance().getWorldBorder();
    double outside = distanceOutside(border, move.to());
    return outside > 1 && outside > distanceOutside(border, position)
        ? Violation.PAST_BORDER
        : null;
  }

  /** An impulse that is on its way is the likelier cause, so it is tried first. */
  private double pushed() {
    return pending.hasImpulse() ? 0 : NearbyEntities.push(player, position);
  }

  /** A client that was on the ground before a teleport believes so for one more tick. */
  private boolean mayJump(Move move) {
    return onFloor || firstMove || move.startsOnFloor();
  }

  private boolean isClearUpright(Move move) {
    return !(underLowCeiling && move.lacksRoomToSneak(move.from())) && move.hasClearPath(false);
  }

  private boolean mayCrawl(Move move, Abilities abilities) {
    return crawlMovesLeft > 0 || startsCrawl(move, abilities);
  }

  private static boolean startsCrawl(Move move, Abilities abilities) {
    return move.touches(FLUID) || abilities.gliding() || move.startsInCrawlSpace();
  }

  private void accept(Move move, Abilities abilities, boolean claimsGround, boolean endsOnFloor) {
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
    if (move.endsOnFloor() || move.touches(HeightLimit.HOLDS) || abilities.canHover()) {
      lastSafe = position;
    }
  }

  private void apply(Impulse impulse) {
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

  private Move standingStill() {
    return new Move(position, position, pending.abilities(), blocks());
  }

  private ClientBlocks blocks() {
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
