package dev.sojourn.core.loot;

import dev.sojourn.formats.block.Renames;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.Optional;
import java.util.Set;

/**
 * The items that the host has, and which items, potions and enchantments do not work on it.
 *
 * @param ids with their namespace
 * @param unsupportedItem finds the items that have a use in the game and none on this platform
 */
public record KnownItems(
    Set<String> ids,
    Unsupported unsupportedItem,
    Unsupported unsupportedPotion,
    Unsupported unsupportedEnchantment) {
  /** Tells an author what will not work. */
  @FunctionalInterface
  public interface Unsupported {
    /** A whole sentence that names the thing, or empty if it works. The id has its namespace. */
    Optional<String> explain(String id);
  }

  public KnownItems {
    ids = Set.copyOf(ids);
  }

  /** Items that all work. */
  public static KnownItems of(Set<String> ids) {
    Unsupported none = id -> Optional.empty();
    return new KnownItems(ids, none, none, none);
  }

  /** Today's id of an item, given its id in any version of the game. Empty if there is none. */
  public Optional<String> find(String id) {
    return Optional.of(Renames.item(id)).filter(ids::contains);
  }

  /** Reads an item's id, of any version of the game. */
  public Field<String> read(Node node) {
    return node.oneOf(ids, Renames::item);
  }

  /** Reads the id of an item that players are given, with a warning if it does nothing here. */
  public Field<String> readGiven(Node node) {
    Field<String> id = read(node);
    id.optional().flatMap(unsupportedItem::explain).ifPresent(node::warn);
    return id;
  }

  /** As {@link #find}, for loot: an item that is unknown, or does nothing here, is a warning. */
  Optional<String> findGiven(String id, Node node) {
    Optional<String> found = find(id);
    if (found.isEmpty()) {
      node.warn(
          "The item %s is not known, and is left out.%s"
              .formatted(Names.quote(id), Names.suggestion(id, ids)));
    }
    found.flatMap(unsupportedItem::explain).ifPresent(node::warn);
    return found;
  }
}
