package dev.sojourn.testkit.sim;

import dev.sojourn.testkit.contract.StageContract;

class SingleThreadedSimTest extends StageContract {
  private final SimRig rig = new SimRig(Threading.SINGLE, terrain());

  @Override
  protected SimRig rig() {
    return rig;
  }
}
