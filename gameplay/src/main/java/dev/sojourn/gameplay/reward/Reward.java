package dev.sojourn.gameplay.reward;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.From;
import dev.sojourn.formats.document.Bind.Matches;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.formats.document.RecordBinder.Checked;
import dev.sojourn.gameplay.definition.ItemDefinition;
import dev.sojourn.platform.Item;
import java.util.List;
import java.util.regex.Pattern;

/** Items, coins and commands for one player. */
public record Reward(
    @Doc("Items for each player.") @From(ItemDefinition.Given.class) List<Item> items,
    @Doc("Coins for each player.") @Clamp(min = 0, max = Integer.MAX_VALUE) @Default("0")
        long coins,
    @Doc("Console commands, with {player} and {uuid}. Each runs at most once.")
        @Matches(
            regex = "/?[\\w:.-]+( .*)?",
            otherwise = "must be one line that starts with the name of a command")
        List<String> commands)
    implements Checked {
  public static final Reward NOTHING = new Reward(List.of(), 0);
  private static final Pattern UNKNOWN_PLACEHOLDER = Pattern.compile("\\{(?!player}|uuid})\\w+}");

  public Reward {
    if (coins < 0) {
      throw new IllegalArgumentException("A reward of " + coins + " coins");
    }
    items = List.copyOf(items);
    commands = List.copyOf(commands);
  }

  public Reward(List<Item> items, long coins) {
    this(items, coins, List.of());
  }

  public boolean isEmpty() {
    return items.isEmpty() && coins == 0 && commands.isEmpty();
  }

  @Override
  public void check(ConfigNode section, RecordBinder binder) {
    for (ConfigNode command : section.get("commands").items()) {
      command
          .string()
          .check(
              UNKNOWN_PLACEHOLDER.asPredicate().negate(),
              "has a blank other than {player} and {uuid}");
    }
  }
}
