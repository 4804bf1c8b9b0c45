package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.stage.KnownMobs;
import dev.sojourn.core.stage.MobData;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.JigsawContent;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Everything that a dungeon definition may refer to, for validating it as it is read.
 *
 * @param effects the platform's status effects, as ids with their namespace
 * @param messages whether there is a message of that key
 */
public record Known(
    JigsawContent content,
    Powerups powerups,
    KnownMobs mobs,
    KnownItems items,
    Set<String> effects,
    LootTables loot,
    Predicate<String> messages) {

  /**
   * The namespace of the mod whose definitions Sojourn can read. It is an alias of {@code sojourn}.
   */
  private static final String SOURCE_MOD = "isekaiexpansion:";

  /** Reads one of these built-in ids, written in Sojourn's namespace or the source mod's. */
  static Field<String> builtIn(Node node, Set<String> ids) {
    return node.id("sojourn")
        .map(id -> id.startsWith(SOURCE_MOD) ? "sojourn:" + Ids.path(id) : id)
        .map(id ->
            Names.find(id, ids)
                .orElseThrow(() ->
                    new IllegalArgumentException(
                        Names.quote(id) + " is not known." + Names.hint(id, ids))));
  }

  MobData mobData() {
    return new MobData(mobs, items, loot);
  }

  /** Reads a message key. A key that no language file has is only a warning, and is shown as is. */
  Field<Message> message(Node node) {
    Field<String> key = node.string();
    key.optional()
        .filter(messages.negate())
        .ifPresent(missing ->
            node.warn(
                "No language file has " + Names.quote(missing) + ", so players see the key."));
    return key.map(Message::of);
  }
}
