package dev.sojourn.sites.type;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.gameplay.loot.ItemCatalog;
import dev.sojourn.gameplay.mob.KnownMobs;
import dev.sojourn.platform.Message;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The mobs, items, biomes and messages that a site type may refer to. Ids have their namespace.
 *
 * @param messages whether there is a message of that key
 */
public record SiteTypeKnownIds(
    KnownMobs mobs, ItemCatalog items, Set<String> biomes, Predicate<String> messages) {
  /** A section's {@code name_key}, or else its {@code name} as written. */
  Optional<Message> name(ConfigNode section) {
    ConfigNode keyNode = section.get("name_key");
    Optional<String> key = keyNode.string().optional();
    key.filter(messages.negate())
        .ifPresent(missing ->
            keyNode.warn(
                "No language file has "
                    + NameMatcher.quote(missing)
                    + ", so players see the key."));
    Optional<Message> literal = section.get("name").string().optional().map(Message::literal);
    return key.map(Message::of).or(() -> literal);
  }
}
