package dev.sojourn.minestom.movement;

import dev.sojourn.minestom.fixture.MinestomTestBase;
import java.time.Duration;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.testing.Env;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Ada's moves are checked, by a clock that goes on 50 ms with each tick. */
abstract class MovementTestBase extends MinestomTestBase {
  static final Vec EAST = new Vec(1, 0, 0);

  MovementValidator validator;
  Player player;
  MovementTestClient client;
  VanillaPhysicsModel body;
  boolean checked = true;
  private long now;

  @BeforeEach
  final void check(Env env) {
    rig.load(SPAWN, 3);
    validator =
        new MovementValidator(env.process(), rig.platform().worlds(), _ -> checked, () -> now);
    player = entity(ada);
    rig.tick(2);
    client = new MovementTestClient(player);
    body = client.body;
  }

  @AfterEach
  final void stopChecking() {
    validator.close();
  }

  /** One tick, in which the client does this instead of playing by the game's physics. */
  final void tick(Runnable act) {
    now += Duration.ofMillis(50).toNanos();
    client.receive();
    act.run();
    client.flush();
    rig.tick();
  }

  final void repeat(int ticks, Runnable act) {
    for (int done = 0; done < ticks; done++) {
      tick(act);
    }
  }

  final void play(int ticks) {
    repeat(ticks, client::play);
  }

  /** Waits until the client has heard of every block that the test has placed. */
  final void settle() {
    play(40);
  }

  final void standAt(double x, double y, double z) {
    player.teleport(new Pos(x, y, z), Vec.ZERO).join();
    settle();
  }

  final Pos position() {
    return player.getPosition();
  }
}
