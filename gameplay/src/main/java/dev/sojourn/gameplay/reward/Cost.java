package dev.sojourn.gameplay.reward;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.From;
import dev.sojourn.formats.document.Bind.Shorthand;
import dev.sojourn.gameplay.definition.ItemDefinition;
import dev.sojourn.platform.Item;
import java.util.List;

/** What one player pays. A file can write a number alone, which means coins. */
public record Cost(
    @Doc("Coins.") @Shorthand @Clamp(min = 0, max = Integer.MAX_VALUE) @Default("0") long coins,
    @Doc("Stacks.") @From(ItemDefinition.class) List<Item> items) {
  public static final Cost FREE = new Cost(0, List.of());

  public boolean isEmpty() {
    return equals(FREE);
  }
}
