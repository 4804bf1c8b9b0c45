package dev.sojourn.core.site.type;

import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.core.stage.KnownMobs;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The mobs, items, biomes and messages that a site type may refer to. Ids have their namespace.
 *
 * @param messages whether there is a message of that key
 */
public record Vocabulary(
    KnownMobs mobs, KnownItems items, Set<String> biomes, Predicate<String> messages) {
  /** A section's {@code name_key}, or else its {@code name} as written. */
  Optional<Message> name(Node section) {
    Node keyNode = section.get("name_key");
    Optional<String> key = keyNode.string().optional();
    key.filter(messages.negate())
        .ifPresent(missing ->
            keyNode.warn(
                "No language file has " + Names.quote(missing) + ", so players see the key."));
    Optional<Message> literal = section.get("name").string().optional().map(Message::literal);
    return key.map(Message::of).or(() -> literal);
  }
}
