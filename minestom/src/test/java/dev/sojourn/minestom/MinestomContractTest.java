package dev.sojourn.minestom;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.item.Custody;
import dev.sojourn.minestom.rig.MinestomRig;
import dev.sojourn.testkit.contract.StageContract;
import dev.sojourn.testkit.contract.StageRig;
import net.minestom.testing.Env;
import net.minestom.testing.EnvTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The adapter as the runnable server uses it: with combat. */
@EnvTest
class MinestomContractTest extends StageContract {
  private MinestomRig rig;

  @BeforeEach
  void start(Env env) {
    rig = new MinestomRig(env, terrain());
    rig.platform().addSurvival(CombatRules.DEFAULT, Custody.UNSAVED);
  }

  @AfterEach
  void stop() {
    rig.close();
  }

  @Override
  protected StageRig rig() {
    return rig;
  }
}
