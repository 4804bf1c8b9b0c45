package dev.sojourn.common.command;

import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.Optional;

/** An argument as one command declares it: required, optional or named, and with any permission. */
record CommandParameter(CommandArgument<?> argument, Kind kind, Optional<Permission> permission) {
  enum Kind {
    REQUIRED,
    OPTIONAL,
    /** Given after its own name, as in {@code biome plains}. */
    OPTION
  }

  String name() {
    return argument.name();
  }

  boolean isAvailableTo(Sender sender) {
    return permission.map(sender::has).orElse(true);
  }

  boolean isForOperators() {
    return permission.filter(needed -> !needed.everyone()).isPresent();
  }

  String usage() {
    String label = name() + (argument.isGreedy() ? "..." : "");
    return switch (kind) {
      case REQUIRED -> "<" + label + ">";
      case OPTIONAL -> "[" + label + "]";
      case OPTION -> "[" + name() + " <" + label + ">]";
    };
  }
}
