package dev.sojourn.core.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** A sender that records the messages it receives, as English text. */
record Typist(String name, boolean operator, List<String> heard) implements Sender {
  private static final Messages MESSAGES = Messages.bundled();

  Typist(String name, boolean operator) {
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
    heard.add(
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
