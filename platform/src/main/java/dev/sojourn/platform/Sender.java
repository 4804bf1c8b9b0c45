package dev.sojourn.platform;

import java.util.Locale;

/** Someone who can give a command: a player or the console. Any thread; nothing here fails. */
public interface Sender {
  String name();

  Locale locale();

  boolean has(Permission permission);

  /** Sends a chat message in the sender's language. Does nothing once a player has left. */
  void tell(Message message);
}
