package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.NamespacedIds;
import java.util.Optional;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** A block with its block entity's data, if it has any. */
public record TemplateBlock(BlockState state, @Nullable CompoundBinaryTag data) {
  /** The structure void, which leaves the world's block as it is. */
  public static final BlockState VOID = BlockState.of("structure_void");

  /** The id of the loot table that its data names, as a chest's may. */
  public Optional<String> lootTable() {
    return lootTableIn(data);
  }

  public static Optional<String> lootTableIn(@Nullable CompoundBinaryTag data) {
    String table = data == null ? "" : data.getString("LootTable");
    return table.isBlank() ? Optional.empty() : Optional.of(NamespacedIds.withNamespace(table));
  }

  /** Another state in this block's place, keeping what the block entity holds. */
  public TemplateBlock with(BlockState other) {
    boolean sameKind = other.id().equals(state.id());
    return new TemplateBlock(other, data == null || sameKind ? data : data.remove("id"));
  }
}
