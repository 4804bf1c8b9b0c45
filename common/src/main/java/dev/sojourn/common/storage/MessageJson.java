package dev.sojourn.common.storage;

import dev.sojourn.platform.Message;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.ComponentLike;
import net.kyori.adventure.text.minimessage.MiniMessage;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;

/**
 * Stores a {@link Message} as JSON, untranslated. An example is the name of an item that waits for
 * a player whose language is not known.
 */
final class MessageJson {
  private MessageJson() {}

  static final class Writer extends ValueSerializer<Message> {
    @Override
    public void serialize(Message message, JsonGenerator out, SerializationContext context) {
      context.writeValue(out, plain(message));
    }

    private static Object plain(Object value) {
      return switch (value) {
        case Message message -> {
          Map<String, Object> arguments = new HashMap<>();
          message.arguments().forEach((name, argument) -> arguments.put(name, plain(argument)));
          yield Map.of("key", message.key(), "arguments", arguments);
        }
        case Duration duration -> Map.of("duration", duration.toString());
        case ComponentLike text ->
            Map.of("component", MiniMessage.miniMessage().serialize(text.asComponent()));
        case Collection<?> values -> values.stream().map(Writer::plain).toList();
        case Number number -> number;
        default -> value.toString();
      };
    }
  }

  static final class Reader extends ValueDeserializer<Message> {
    @Override
    public Message deserialize(JsonParser in, DeserializationContext context) {
      return message(context.readTree(in));
    }

    private static Message message(JsonNode node) {
      Map<String, Object> arguments = new HashMap<>();
      node.required("arguments").forEachEntry((name, value) -> arguments.put(name, value(value)));
      return new Message(node.required("key").stringValue(), arguments);
    }

    private static Object value(JsonNode node) {
      if (node.has("key")) {
        return message(node);
      }
      if (node.has("duration")) {
        return Duration.parse(node.required("duration").stringValue());
      }
      if (node.has("component")) {
        return component(node.required("component").stringValue());
      }
      if (node.isArray()) {
        return node.valueStream().map(Reader::value).toList();
      }
      return node.isNumber() ? node.numberValue() : node.stringValue();
    }

    private static Component component(String markup) {
      return MiniMessage.miniMessage().deserialize(markup);
    }
  }
}
