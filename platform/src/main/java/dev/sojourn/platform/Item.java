package dev.sojourn.platform;

import dev.sojourn.formats.block.NamespacedIds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A stack of items. Its name and lore are translated when a player receives it, so a stack that is
 * read back from an inventory has no name, lore or {@link ItemProperties}. Identify it by its tags.
 *
 * @param count may be more than one slot holds
 * @param tags Sojourn's own data, which stays with the item
 */
public record Item(
    String material,
    int count,
    Optional<Message> name,
    List<Message> lore,
    Map<String, String> tags,
    ItemProperties workmanship) {
  public Item {
    if (count < 1) {
      throw new IllegalArgumentException("A stack of " + count + " " + material);
    }
    material = NamespacedIds.withNamespace(material);
    lore = List.copyOf(lore);
    tags = Map.copyOf(tags);
  }

  public Item(
      String material,
      int count,
      Optional<Message> name,
      List<Message> lore,
      Map<String, String> tags) {
    this(material, count, name, lore, tags, ItemProperties.PLAIN);
  }

  public static Item of(String material) {
    return new Item(material, 1, Optional.empty(), List.of(), Map.of());
  }

  public Item withCount(int count) {
    return new Item(material, count, name, lore, tags, workmanship);
  }

  public Item named(Message name) {
    return new Item(material, count, Optional.of(name), lore, tags, workmanship);
  }

  public Item withLore(List<Message> lore) {
    return new Item(material, count, name, lore, tags, workmanship);
  }

  public Item with(ItemProperties changed) {
    return new Item(material, count, name, lore, tags, changed);
  }

  public Item tagged(String key, String value) {
    Map<String, String> more = new HashMap<>(tags);
    more.put(key, value);
    return new Item(material, count, name, lore, more, workmanship);
  }

  public Optional<String> tag(String key) {
    return Optional.ofNullable(tags.get(key));
  }
}
