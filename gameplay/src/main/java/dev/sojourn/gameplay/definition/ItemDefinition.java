package dev.sojourn.gameplay.definition;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.formats.document.RecordBinder.Resolvable;
import dev.sojourn.gameplay.loot.ItemCatalog;
import dev.sojourn.platform.Item;

/** A stack in a kit, a reward or a cost. It may be as large as a whole inventory. */
public record ItemDefinition(
    @Lookup(DefinitionBinder.ITEM) String item,
    @Doc("How many.") @Clamp(min = 1, max = 36 * 64) @Default("1") int count,
    @Inline DisplayName name)
    implements Resolvable<Item> {

  @Override
  public Item resolve(ConfigNode section, RecordBinder binder) {
    Item stack = Item.of(item).withCount(count);
    return name.message().map(stack::named).orElse(stack);
  }

  /** A stack that players are given. It gets a warning if the item does nothing on this host. */
  public record Given(@Inline ItemDefinition stack) implements Resolvable<Item> {
    @Override
    public Item resolve(ConfigNode section, RecordBinder binder) {
      binder.get(ItemCatalog.class).warnIfUnsupported(section.get("item"));
      return stack.resolve(section, binder);
    }
  }
}
