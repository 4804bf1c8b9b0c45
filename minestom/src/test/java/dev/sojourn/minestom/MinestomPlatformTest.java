package dev.sojourn.minestom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.game.MobSpec;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.minestom.testing.Env;
import org.junit.jupiter.api.Test;

class MinestomPlatformTest extends MinestomTestBase {
  @Test
  void closingQuitsEveryoneAndLeavesNothingRunning(Env env) {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
    List<PlayerEvent> events = rig.listenFor(PlayerEvent.class);
    AtomicInteger runs = new AtomicInteger();
    rig.scheduler().every(1, runs::incrementAndGet);
    rig.entities().spawn(MobSpec.of("zombie"), SPAWN.plus(9, 0, 9));
    rig.platform().displays().label(SPAWN, SECONDS);

    rig.platform().close();
    rig.platform().close();
    rig.tick(3);

    assertThat(events).containsExactly(new PlayerEvent.Quit(ada));
    assertThat(runs).hasValue(0);
    assertThat(rig.world().instance().getEntities()).containsExactly(entity(ada));
    assertThat(env.process().eventHandler().getChildren()).isEmpty();
  }

  @Test
  void aTaskThatResubmitsItselfOrThrowsDoesNotHoldUpTheTick() {
    AtomicInteger runs = new AtomicInteger();
    rig.scheduler()
        .global()
        .execute(
            new Runnable() {
              @Override
              public void run() {
                if (runs.incrementAndGet() == 3) {
                  throw new IllegalStateException("On purpose");
                }
                rig.scheduler().global().execute(this);
              }
            });

    rig.tick();
    assertThat(runs).hasValue(2);
    rig.tick(3);
    assertThat(runs).hasValue(3);
    assertThat(rig.scheduler().lastTick()).isPositive();
  }
}
