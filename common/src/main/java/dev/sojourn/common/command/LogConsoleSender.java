package dev.sojourn.common.command;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.Locale;
import java.util.function.Consumer;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's console, which may do anything and is answered in the log. Any thread. */
public final class LogConsoleSender implements Sender {
  private static final Logger LOG = LoggerFactory.getLogger("console");

  private final MessageRenderer messages;
  private final Consumer<String> out;

  public LogConsoleSender(MessageRenderer messages) {
    this(messages, LOG::info);
  }

  public LogConsoleSender(MessageRenderer messages, Consumer<String> out) {
    this.messages = messages;
    this.out = out;
  }

  @Override
  public String name() {
    return "Console";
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
    PlainTextComponentSerializer.plainText()
        .serialize(messages.render(message, locale()))
        .lines()
        .forEach(out);
  }
}
