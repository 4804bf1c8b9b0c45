package dev.sojourn.platform;

import java.util.HashMap;
import java.util.Map;

/** Returns copies of immutable maps with one entry added or removed. */
public final class MapCopies {
  private MapCopies() {}

  public static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
    Map<K, V> copy = new HashMap<>(map);
    copy.put(key, value);
    return copy;
  }

  public static <K, V> Map<K, V> without(Map<K, V> map, K key) {
    Map<K, V> copy = new HashMap<>(map);
    copy.remove(key);
    return copy;
  }
}
