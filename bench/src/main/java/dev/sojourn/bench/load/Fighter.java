package dev.sojourn.bench.load;

import java.util.Optional;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import org.jspecify.annotations.Nullable;

/**
 * Guards the place where it first stands: it goes for the nearest enemy, circles it and strikes. It
 * knows no walls, and moves in straight lines.
 */
final class Fighter implements Client.Role {
  /** An iron sword's recovery. */
  private static final int SWING_TICKS = 13;

  // In blocks.
  private static final double LEASH = 14;
  private static final double REACH = 3;
  private static final double CIRCLE = 1.5;

  private @Nullable Point post;
  private int sinceSwing;

  @Override
  public void act(Client client) {
    Pos at = client.position();
    if (post == null) {
      post = at;
    }
    Optional<Mobs.Mob> enemy = client.mobs().nearest(at, post, LEASH);
    Point goal = enemy.map(Mobs.Mob::at).orElse(post);
    client.moveTo(step(at, goal));
    if (++sinceSwing >= SWING_TICKS && enemy.isPresent() && at.distance(goal) <= REACH) {
      client.send(new ClientAttackPacket(enemy.get().id()));
      client.send(new ClientAnimationPacket(PlayerHand.MAIN));
      sinceSwing = 0;
    }
  }

  private static Pos step(Pos at, Point goal) {
    Vec way = goal.sub(at).asVec();
    Vec sideways = way.withY(0).isZero() ? new Vec(1, 0, 0) : new Vec(way.z(), way.y(), -way.x());
    Vec stride = (way.length() > CIRCLE ? way : sideways).normalize().mul(Roamer.PACE);
    return at.withLookAt(goal).add(stride);
  }
}
