package dev.sojourn.platform;

import dev.sojourn.formats.block.NamespacedIds;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A stack of items. Its name and lore are translated when a player receives it. A stack that is
 * only looked at in an inventory has just its material, count and tags, so identify it by its tags.
 *
 * @param count may be more than one slot holds
 * @param tags Sojourn's own data, which stays with the item
 * @param components the game's item components, by full id, each as SNBT. A host leaves out any
 *     that it cannot read.
 * @param hostData the host's own encoding of a stack that has left an inventory through us, such as
 *     another plugin's item. The host gives back exactly that stack, or nothing if it cannot.
 */
public record Item(
    String material,
    int count,
    Optional<Message> name,
    List<Message> lore,
    Map<String, String> tags,
    Map<String, String> components,
    Optional<String> hostData) {
  public Item {
    if (count < 1) {
      throw new IllegalArgumentException("A stack of " + count + " " + material);
    }
    material = NamespacedIds.withNamespace(material);
    lore = List.copyOf(lore);
    tags = Map.copyOf(tags);
    components = Map.copyOf(components);
  }

  public Item(
      String material,
      int count,
      Optional<Message> name,
      List<Message> lore,
      Map<String, String> tags) {
    this(material, count, name, lore, tags, Map.of(), Optional.empty());
  }

  public static Item of(String material) {
    return new Item(material, 1, Optional.empty(), List.of(), Map.of());
  }

  public Item withMaterial(String material) {
    return new Item(material, count, name, lore, tags, components, hostData);
  }

  public Item withCount(int count) {
    return new Item(material, count, name, lore, tags, components, hostData);
  }

  public Item named(Message name) {
    return new Item(material, count, Optional.of(name), lore, tags, components, hostData);
  }

  public Item withLore(List<Message> lore) {
    return new Item(material, count, name, lore, tags, components, hostData);
  }

  public Item withComponents(Map<String, String> components) {
    return new Item(material, count, name, lore, tags, components, hostData);
  }

  public Item withComponent(String id, String snbt) {
    return withComponents(MapCopies.with(components, NamespacedIds.withNamespace(id), snbt));
  }

  public Item withHostData(String data) {
    return new Item(material, count, name, lore, tags, components, Optional.of(data));
  }

  public Item tagged(String key, String value) {
    return new Item(
        material, count, name, lore, MapCopies.with(tags, key, value), components, hostData);
  }

  public Optional<String> tag(String key) {
    return Optional.ofNullable(tags.get(key));
  }
}
