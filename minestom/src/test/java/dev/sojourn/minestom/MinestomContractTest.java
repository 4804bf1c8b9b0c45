package dev.sojourn.minestom;

import dev.sojourn.common.contract.GameplayContract;
import dev.sojourn.common.contract.GameplayHarness;
import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestRig;
import dev.sojourn.minestom.item.DroppedItemStore;
import net.minestom.testing.Env;
import net.minestom.testing.EnvTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The adapter as the runnable server uses it: with combat. */
@EnvTest
class MinestomContractTest extends GameplayContract {
  private MinestomTestRig rig;

  @BeforeEach
  void start(Env env) {
    rig = new MinestomTestRig(env, terrain());
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
  }

  @AfterEach
  void stop() {
    rig.close();
  }

  @Override
  protected GameplayHarness harness() {
    return rig;
  }
}
