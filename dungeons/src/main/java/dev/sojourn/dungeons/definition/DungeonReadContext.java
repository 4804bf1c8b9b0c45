package dev.sojourn.dungeons.definition;

import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.gameplay.loot.ItemCatalog;
import dev.sojourn.gameplay.loot.LootTableRegistry;
import dev.sojourn.gameplay.mob.KnownMobs;
import dev.sojourn.gameplay.mob.MobSpecReader;
import dev.sojourn.platform.Message;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Everything that a dungeon definition may refer to, for validating it as it is read.
 *
 * @param effects the platform's status effects, as ids with their namespace
 * @param messages whether there is a message of that key
 */
public record DungeonReadContext(
    JigsawContent content,
    PowerupRegistry powerups,
    KnownMobs mobs,
    ItemCatalog items,
    Set<String> effects,
    LootTableRegistry loot,
    Predicate<String> messages) {

  /**
   * The namespace of the mod whose definitions Sojourn can read. It is an alias of {@code sojourn}.
   */
  private static final String SOURCE_MOD = "isekaiexpansion:";

  /** Reads one of these built-in ids, written in Sojourn's namespace or the source mod's. */
  static ConfigValue<String> builtIn(ConfigNode node, Set<String> ids) {
    return node.id("sojourn")
        .map(id -> id.startsWith(SOURCE_MOD) ? "sojourn:" + NamespacedIds.path(id) : id)
        .map(id ->
            NameMatcher.find(id, ids)
                .orElseThrow(() ->
                    new IllegalArgumentException(
                        NameMatcher.quote(id) + " is not known." + NameMatcher.hint(id, ids))));
  }

  MobSpecReader mobSpecReader() {
    return new MobSpecReader(mobs, items, loot);
  }

  /** Reads a message key. A key that no language file has is only a warning, and is shown as is. */
  ConfigValue<Message> message(ConfigNode node) {
    ConfigValue<String> key = node.string();
    key.optional()
        .filter(messages.negate())
        .ifPresent(missing ->
            node.warn(
                "No language file has "
                    + NameMatcher.quote(missing)
                    + ", so players see the key."));
    return key.map(Message::of);
  }
}
