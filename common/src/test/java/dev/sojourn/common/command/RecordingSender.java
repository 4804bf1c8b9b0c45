package dev.sojourn.common.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** A sender that records the messages it receives, as English text. */
record RecordingSender(String name, boolean operator, List<String> received) implements Sender {
  private static final MessageRenderer MESSAGES = MessageRenderer.bundled();

  RecordingSender(String name, boolean operator) {
    this(name, operator, new ArrayList<>());
  }

  @Override
  public Locale locale() {
    return Locale.US;
  }

  @Override
  public boolean has(Permission permission) {
    return operator || permission.everyone();
  }

  @Override
  public void tell(Message message) {
    received.add(
        PlainTextComponentSerializer.plainText().serialize(MESSAGES.render(message, locale())));
  }

  /** The same sender as a player. Commands ask a player for nothing more than an id. */
  Player asPlayer() {
    UUID id = UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
    return (Player)
        Proxy.newProxyInstance(
            Player.class.getClassLoader(),
            new Class<?>[] {Player.class},
            (proxy, method, args) ->
                method.getName().equals("id") ? id : method.invoke(this, args));
  }
}
