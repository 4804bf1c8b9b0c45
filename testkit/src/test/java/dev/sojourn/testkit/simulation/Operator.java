package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import java.util.Locale;

/** A simulated operator who types commands at the console. */
record Operator(Life life, Trace trace) implements Sender {
  void type(String line) {
    trace.log(() -> "the operator types /" + line);
    life.execute(this, line);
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
    trace.log(() -> "the operator is told " + Trace.describe(message));
  }
}
