package dev.sojourn.paper.world;

import dev.sojourn.platform.BlockTags;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.Tag;

/** The server's block tags, its datapacks' among them. */
public record BukkitBlockTags(Server server) implements BlockTags {
  @Override
  public Optional<Set<String>> blocksInTag(String tag) {
    return Optional.ofNullable(NamespacedKey.fromString(tag))
        .map(key -> server.getTag(Tag.REGISTRY_BLOCKS, key, Material.class))
        .map(found ->
            found.getValues().stream()
                .map(block -> block.getKey().toString())
                .collect(Collectors.toSet()));
  }
}
