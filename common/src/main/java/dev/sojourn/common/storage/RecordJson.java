package dev.sojourn.common.storage;

import dev.sojourn.platform.Message;
import java.util.Map;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/**
 * Encodes records as JSON. Reading is strict, since a record that is only partly understood would
 * lose the rest when it is saved again. Equal values are written as equal bytes.
 */
final class RecordJson {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .addModule(
              new SimpleModule()
                  .addSerializer(Message.class, new MessageJson.Writer())
                  .addDeserializer(Message.class, new MessageJson.Reader()))
          .build();

  private RecordJson() {}

  static RecordBytes write(Object value) {
    return RecordBytes.of(MAPPER.writeValueAsBytes(value));
  }

  static <T> T read(RecordBytes body, Class<T> type) {
    T value = MAPPER.readValue(body.bytes(), type);
    if (value == null) {
      throw new IllegalArgumentException("The record is null");
    }
    return value;
  }

  /** Adds each default to the body, at its JSON pointer, unless the body has a value there. */
  static RecordBytes withDefaults(RecordBytes body, Map<String, Object> defaults) {
    JsonNode root = MAPPER.readTree(body.bytes());
    defaults.forEach((path, value) -> {
      JsonPointer pointer = JsonPointer.compile(path);
      if (root.at(pointer.head()) instanceof ObjectNode parent) {
        parent.putIfAbsent(pointer.last().getMatchingProperty(), MAPPER.valueToTree(value));
      }
    });
    return write(root);
  }
}
