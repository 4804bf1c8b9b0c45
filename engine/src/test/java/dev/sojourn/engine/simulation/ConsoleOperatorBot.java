package dev.sojourn.engine.simulation;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.Locale;

/** A simulated operator who types commands at the console. */
record ConsoleOperatorBot(ServerUnderTest underTest, SimulationTrace trace) implements Sender {
  void type(String line) {
    trace.log(() -> "the operator types /" + line);
    underTest.execute(this, line);
  }

  @Override
  public String name() {
    return "operator";
  }

  @Override
  public Locale locale() {
    return Locale.US;
  }

  @Override
  public boolean has(Permission permission) {
    return true;
  }

  @Override
  public void tell(Message message) {
    trace.log(() -> "the operator is told " + SimulationTrace.describe(message));
  }
}
