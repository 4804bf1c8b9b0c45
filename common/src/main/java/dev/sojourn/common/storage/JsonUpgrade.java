package dev.sojourn.common.storage;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns a record's JSON into that of the next version. It may change the tree that it is given.
 *
 * <p>A path is written as in {@code record-shapes.txt}, such as {@code "members.*.offer"}. A star
 * stands for each element of a list or value of a map, and the empty path for the whole record. A
 * path that meets a null or a missing field matches nothing.
 */
@FunctionalInterface
public interface JsonUpgrade extends UnaryOperator<JsonNode> {
  /** For a change that leaves old bodies valid, such as a new enum constant. */
  JsonUpgrade NONE = record -> record;

  /** Several steps that make up one version. */
  static JsonUpgrade of(JsonUpgrade... steps) {
    return record -> {
      JsonNode upgraded = record;
      for (JsonUpgrade step : steps) {
        upgraded = step.apply(upgraded);
      }
      return upgraded;
    };
  }

  /**
   * Gives a new field its value.
   *
   * @param json the value as JSON text, which stays right when the field's Java type changes later
   */
  static JsonUpgrade add(String path, String json) {
    JsonNode value = RecordJson.parse(RecordBytes.of(json)).tree();
    return edit(parentOf(path), parent -> parent.putIfAbsent(fieldOf(path), value.deepCopy()));
  }

  static JsonUpgrade rename(String path, String newName) {
    return edit(
        parentOf(path),
        parent -> {
          if (parent.has(fieldOf(path))) {
            parent.set(newName, parent.remove(fieldOf(path)));
          }
        });
  }

  static JsonUpgrade remove(String path) {
    return edit(parentOf(path), parent -> parent.remove(fieldOf(path)));
  }

  /** Changes each object at a path. */
  static JsonUpgrade edit(String path, Consumer<ObjectNode> change) {
    return at(
        path,
        node -> {
          change.accept((ObjectNode) node);
          return node;
        });
  }

  /** Upgrades each value at a path. A type that several kinds hold thus needs only one upgrade. */
  static JsonUpgrade at(String path, JsonUpgrade upgrade) {
    List<String> steps = path.isEmpty() ? List.of() : List.of(path.split("\\."));
    return record -> replace(record, steps, upgrade);
  }

  private static JsonNode replace(JsonNode node, List<String> path, JsonUpgrade upgrade) {
    if (path.isEmpty()) {
      return node.isNull() ? node : upgrade.apply(node);
    }
    String step = path.getFirst();
    List<String> rest = path.subList(1, path.size());
    if (node instanceof ArrayNode list && step.equals("*")) {
      for (int index = 0; index < list.size(); index++) {
        list.set(index, replace(list.get(index), rest, upgrade));
      }
    } else if (node instanceof ObjectNode object) {
      object.properties().stream()
          .filter(field -> step.equals("*") || step.equals(field.getKey()))
          .forEach(field -> field.setValue(replace(field.getValue(), rest, upgrade)));
    }
    return node;
  }

  private static String parentOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('.')));
  }

  private static String fieldOf(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }
}
