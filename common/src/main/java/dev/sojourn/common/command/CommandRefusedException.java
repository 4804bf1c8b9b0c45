package dev.sojourn.common.command;

import dev.sojourn.platform.Message;

/** Ends a command with a message for the sender. Thrown by an argument's parser or by a handler. */
final class CommandRefusedException extends RuntimeException {
  private final transient Message reason;
  private final boolean denied;

  private CommandRefusedException(Message reason, boolean denied) {
    super(reason.key(), null, false, false);
    this.reason = reason;
    this.denied = denied;
  }

  /** The line was incomplete or mistaken. */
  static CommandRefusedException invalid(Message reason) {
    return new CommandRefusedException(reason, false);
  }

  /** The sender may not do that. */
  static CommandRefusedException denied(Message reason) {
    return new CommandRefusedException(reason, true);
  }

  Message reason() {
    return reason;
  }

  boolean isDenied() {
    return denied;
  }
}
