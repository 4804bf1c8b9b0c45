package dev.sojourn.common.sim;

import dev.sojourn.common.contract.GameplayContract;

class SingleThreadedSimPlatformTest extends GameplayContract {
  private final SimHarness harness = new SimHarness(SimThreading.SINGLE, terrain());

  @Override
  protected SimHarness harness() {
    return harness;
  }
}
