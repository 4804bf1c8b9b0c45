package dev.sojourn.bench.load;

import java.util.Optional;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import org.jspecify.annotations.Nullable;

/**
 * Makes a client guard the place where it first stands: it approaches the nearest enemy, circles it
 * and attacks. It has no pathfinding, and slides along walls.
 */
final class FighterBehaviour implements LoadClient.Behaviour {
  /** An iron sword's attack cooldown. */
  private static final int SWING_TICKS = 13;

  // In blocks.
  private static final double CHASE_RADIUS = 14;
  private static final double REACH = 3;
  private static final double CIRCLE = 1.5;

  private @Nullable Point home;
  private int sinceSwing;

  @Override
  public void onTick(LoadClient client) {
    Pos at = client.position();
    if (home == null) {
      home = at;
    }
    Optional<ClientMobTracker.TrackedMob> enemy = client.mobs().nearest(at, home, CHASE_RADIUS);
    Point goal = enemy.map(ClientMobTracker.TrackedMob::at).orElse(home);
    client.walk(heading(at, goal));
    if (++sinceSwing >= SWING_TICKS && enemy.isPresent() && at.distance(goal) <= REACH) {
      client.send(new ClientAttackPacket(enemy.get().id()));
      client.send(new ClientAnimationPacket(PlayerHand.MAIN));
      sinceSwing = 0;
    }
  }

  /** Towards the goal, or round it once it is near. */
  private static float heading(Pos at, Point goal) {
    return at.withLookAt(goal).yaw() + (at.distance(goal) > CIRCLE ? 0 : 90);
  }
}
