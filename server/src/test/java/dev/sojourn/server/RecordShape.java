package dev.sojourn.server;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import dev.sojourn.platform.Message;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsonFormatVisitors.JsonFormatVisitorWrapper;
import tools.jackson.databind.jsonFormatVisitors.JsonObjectFormatVisitor;

/**
 * Lists the JSON that a type is stored as, with a line for each value. It names none of our classes
 * and sorts the fields, so only a change that reaches the database changes the list.
 */
final class RecordShape {
  private static final JsonMapper MAPPER =
      JsonMapper.builder().enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY).build();

  private final List<String> lines = new ArrayList<>();
  private final Map<JavaType, String> enclosing = new HashMap<>();

  private RecordShape() {}

  static List<String> of(Type type) {
    RecordShape shape = new RecordShape();
    shape.describe("", MAPPER.constructType(type));
    return shape.lines;
  }

  private void describe(String path, JavaType type) {
    JsonSubTypes subtypes = type.getRawClass().getDeclaredAnnotation(JsonSubTypes.class);
    if (enclosing.putIfAbsent(type, path) != null) {
      add(path, "as at '" + enclosing.get(type) + "'");
      return;
    }
    if (type.isReferenceType()) {
      add(path, "may be null");
      describe(path, type.getContentType());
    } else if (type.isContainerType()) {
      add(path, type.isMapLikeType() ? "map by " + nameOf(type.getKeyType()) : "list");
      describe(below(path, "*"), type.getContentType());
    } else if (subtypes != null) {
      for (JsonSubTypes.Type subtype : subtypes.value()) {
        add(path, "may be of type " + subtype.name());
        describe(path, MAPPER.constructType(subtype.value()));
      }
    } else {
      Map<String, JavaType> fields = type.hasRawClass(Message.class) ? Map.of() : fieldsOf(type);
      if (fields.isEmpty()) {
        add(path, nameOf(type));
      }
      fields.forEach((name, field) -> describe(below(path, name), field));
    }
    enclosing.remove(type);
  }

  private static Map<String, JavaType> fieldsOf(JavaType type) {
    Map<String, JavaType> fields = new TreeMap<>();
    MAPPER.acceptJsonFormatVisitor(
        type,
        new JsonFormatVisitorWrapper.Base() {
          @Override
          public JsonObjectFormatVisitor expectObjectFormat(JavaType object) {
            return new JsonObjectFormatVisitor.Base(getContext()) {
              @Override
              public void property(BeanProperty field) {
                fields.put(field.getName(), field.getType());
              }

              @Override
              public void optionalProperty(BeanProperty field) {
                property(field);
              }
            };
          }
        });
    return fields;
  }

  private static String nameOf(JavaType type) {
    Class<?> raw = type.getRawClass();
    if (raw.isEnum()) {
      return Arrays.stream(raw.getEnumConstants())
          .map(constant -> MAPPER.valueToTree(constant).asString())
          .sorted()
          .collect(Collectors.joining("|"));
    }
    return raw.getName().startsWith("dev.sojourn.") && raw != Message.class
        ? "its own encoding"
        : raw.getSimpleName();
  }

  private static String below(String path, String step) {
    return path.isEmpty() ? step : path + "." + step;
  }

  private void add(String path, String what) {
    lines.add("  " + (path.isEmpty() ? "" : path + ": ") + what);
  }
}
