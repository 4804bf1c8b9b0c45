package dev.sojourn.common.command;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;

/** Keeps staff who are not operators from using their commands on an operator. */
public final class OperatorProtection {
  private OperatorProtection() {}

  /**
   * Call from a command's handler. If the sender may not act on the target, it throws, and the
   * command ends as denied.
   */
  public static void check(Sender sender, Sender target) {
    if (target.has(Permission.OPERATOR)) {
      requireOperator(sender, target.name());
    }
  }

  /** As {@link #check}, for a target who is known to be an operator, and may be offline. */
  public static void requireOperator(Sender sender, String target) {
    if (!sender.has(Permission.OPERATOR)) {
      throw CommandRefusedException.denied(
          Message.of("common.command.operator").with("name", target));
    }
  }
}
