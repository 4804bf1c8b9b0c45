package dev.sojourn.core.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Workmanship;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.testkit.fixture.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LootTablesTest {
  private static final Set<String> ITEMS =
      Stream.of("apple", "bread", "book", "bow", "potion")
          .map(Ids::full)
          .collect(Collectors.toSet());
  private static final String APPLE = "{type: 'item', name: 'apple'}";
  private static final String BREAD = "{type: 'item', name: 'bread'}";
  private static final String NEVER =
      "{type: 'item', name: 'bow', conditions: [{condition: 'random_chance', chance: 0}]}";

  @TempDir Path pack;

  @Test
  void entriesAreDrawnByWeight() throws IOException {
    List<Item> items =
        rolls(
            pool(
                "{type: 'item', name: 'apple', weight: 3}, "
                    + BREAD
                    + ", {type: 'empty', weight: 4}"),
            4000);
    assertThat(items)
        .hasSizeBetween(1900, 2100)
        .filteredOn(Item.of("apple")::equals)
        .hasSizeBetween(1400, 1600);
  }

  @Test
  void compositeEntriesChooseAmongTheirChildren() throws IOException {
    Map<String, List<String>> outcomes =
        Map.of(
            "alternatives",
            List.of("apple"),
            "sequence",
            List.of("apple", "bread"),
            "group",
            List.of("apple", "bread", "book"));
    String children = String.join(", ", APPLE, BREAD, NEVER, "{type: 'item', name: 'book'}");
    for (var outcome : outcomes.entrySet()) {
      assertThat(
              rolls(pool("{type: '" + outcome.getKey() + "', children: [" + children + "]}"), 50))
          .hasSameElementsAs(outcome.getValue().stream().map(Item::of).toList());
    }
  }

  @Test
  void tagsAndOtherTablesAreFollowed() throws IOException {
    write("tags/item/food", "{values: ['apple', '#t:baked', '#t:food']}");
    write("tags/item/baked", "{values: [{id: 'bread'}]}");
    write("loot_tables/inner", pool("{type: 'tag', name: 't:food'}"));
    assertThat(rolls(pool("{type: 'loot_table', value: 't:inner'}"), 1))
        .containsExactly(Item.of("apple"), Item.of("bread"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          3 | [3]
          {type: 'constant', value: 2} | [2]
          {min: 0, max: 2} | [1, 2]
          {type: 'minecraft:binomial', n: 3, p: 0.5} | [1, 2, 3]
          """)
  void aCountTakesEveryValueOfItsProviderAndNoEmptyStackIsLeft(String count, String seen)
      throws IOException {
    assertThat(
            rolls(touched("apple", "{function: 'set_count', count: " + count + "}"), 100).stream()
                .map(Item::count)
                .distinct()
                .sorted()
                .toList())
        .hasToString(seen);
  }

  @Test
  void functionsShapeTheStack() throws IOException {
    String functions =
        """
        {function: 'set_count', count: 9}, {function: 'limit_count', limit: {max: 4}},
        {function: 'set_damage', damage: 0.25}, {function: 'set_potion', id: 'healing'},
        {function: 'set_name', name: {text: '<red>Tome'}}, {function: 'set_lore', lore: ['Old']},
        {function: 'set_enchantments', enchantments: {mending: 1}}\
        """;
    assertThat(rolls(touched("book", functions), 1))
        .containsExactly(
            Item.of("enchanted_book")
                .times(4)
                .named(Message.literal("<red>Tome"))
                .withLore(List.of(Message.literal("Old")))
                .with(
                    new Workmanship(
                        0.75, Map.of("minecraft:mending", 1), Optional.of("minecraft:healing"))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{function: 'enchant_randomly'}",
        "{function: 'enchant_with_levels', levels: 30, options: '#on_random_loot'}"
      })
  void aRandomEnchantmentSuitsItsItem(String function) throws IOException {
    assertThat(rolls(touched("bow", function), 100))
        .flatMap(item -> item.workmanship().enchantments().keySet())
        .map(Ids::brief)
        .containsOnly("power", "punch", "flame", "infinity", "unbreaking");
  }

  @Test
  void whatIsNotSupportedIsAWarningAndTheRestStillDrops() throws IOException {
    Parsed<LootTable> table =
        read(
            pool(
                "{type: 'dynamic'}, {type: 'item', name: 'mod:gear'}, {type: 'item', name: 'apple', functions: [{function: 'exploration_map'}]}"));
    assertThat(table.warnings())
        .hasSize(3)
        .allMatch(warning -> warning.message().contains("table.json:1: pools[0].entries["));
    assertThat(table.value().roll(new SplittableRandom(1))).containsExactly(Item.of("apple"));
  }

  @Test
  void aTableInsideItselfIsRefusedAndAnyOtherIsBounded() throws IOException {
    assertThatThrownBy(() -> read(pool("{type: 'loot_table', name: 't:table'}")))
        .hasMessageContaining("inside itself");
    String greedy = "{pools: [{rolls: 1000000, entries: [%s]}]}";
    assertThat(
            rolls(
                greedy.formatted("{type: 'loot_table', value: " + greedy.formatted(APPLE) + "}"),
                1))
        .hasSizeBetween(1, Roll.MAX_DRAWS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kkmn-stronghold", "historic-stronghold"})
  void everyTableOfACommunityPackLoads(String name) {
    Datapacks packs = Datapacks.of(Datapack.open(SharedData.datapack(name)));
    assertThat(packs.documents("loot_table", "loot_tables").keySet())
        .allSatisfy(id ->
            assertThat(read(packs, id).value().roll(new SplittableRandom(1)))
                .allMatch(item ->
                    ITEMS.contains(item.material()) || item.material().endsWith("enchanted_book")));
  }

  private static String pool(String entries) {
    return "{pools: [{rolls: 1, entries: [" + entries + "]}]}";
  }

  private static String touched(String item, String functions) {
    return pool("{type: 'item', name: '" + item + "', functions: [" + functions + "]}");
  }

  private List<Item> rolls(String table, int times) throws IOException {
    LootTable read = read(table).value();
    RandomGenerator random = new SplittableRandom(7);
    return IntStream.range(0, times).boxed().flatMap(unused -> read.roll(random).stream()).toList();
  }

  private Parsed<LootTable> read(String table) throws IOException {
    write("loot_table/table", table);
    return read(Datapacks.of(Datapack.open(pack)), "t:table");
  }

  private static Parsed<LootTable> read(Datapacks packs, String id) {
    return Document.of("id.json", '"' + id + '"')
        .read(node -> new LootTables(packs, KnownItems.of(ITEMS)).named(node).orElseThrow());
  }

  /** The text is JSON with bare keys and single quotes. */
  private void write(String path, String text) throws IOException {
    Path file = pack.resolve("data/t/" + path + ".json");
    Files.createDirectories(file.getParent());
    Files.writeString(file, text.replaceAll("(\\w+): ", "'$1': ").replace('\'', '"'));
  }
}
