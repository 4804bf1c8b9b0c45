package dev.sojourn.core.stage;

import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.block.Renames;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;
import tools.jackson.databind.json.JsonMapper;

/** Reads a mob's {@code entity} and {@code nbt} fields, and warns of any data that is not used. */
public final class MobData {
  private static final Set<String> SIZED = Set.of("minecraft:slime", "minecraft:magma_cube");

  private final KnownMobs mobs;
  private final KnownItems items;
  private final LootTables loot;

  public MobData(KnownMobs mobs, KnownItems items, LootTables loot) {
    this.mobs = mobs;
    this.items = items;
    this.loot = loot;
  }

  /** Reads the two fields of a wave's entry. An unknown {@code minecraft:} item is an error. */
  public MobSpec read(Node entity, Node node, Optional<Message> name) {
    String type = mobs.readType(entity).required();
    // An object's JSON is SNBT already.
    String snbt =
        node.raw()
            .map(nbt ->
                nbt instanceof String own
                    ? own
                    : JsonMapper.shared().writeValueAsString(MobKeys.MOB.mend(nbt)))
            .map(text -> {
              check(type, parse(text), node);
              return text;
            })
            .or("{}");
    return new MobSpec(type, name, snbt);
  }

  private void check(String type, CompoundBinaryTag data, Node node) {
    MobKeys.MOB.unused(data, "").forEach(node::warn);
    if (data.get("id") != null && !Renames.entity(data.getString("id")).equals(type)) {
      node.warn("The key \"id\" is ignored: the entry's entity gives the type.");
    }
    checkIds(type, data, node);
  }

  private void checkIds(String type, CompoundBinaryTag data, Node node) {
    if (data.get("Size") != null && !SIZED.contains(type)) {
      node.warn("The key \"Size\" is ignored: only slimes and magma cubes have one.");
    }
    gearIn(data).filter(id -> items.find(id).isEmpty()).forEach(id -> unknownItem(id, node));
    Stream.concat(
            idsIn(data.getList("attributes"), "id"), idsIn(data.getList("Attributes"), "Name"))
        .filter(mobs.isAttribute().negate())
        .forEach(id -> node.warn(leftOut("attribute", id)));
    idsIn(data.getList("active_effects"), "id")
        .filter(mobs.isEffect().negate())
        .forEach(id -> node.warn(leftOut("effect", id)));
    loot.foundIn(MobSpec.lootTableIn(data).stream().toList(), node, "This mob drops nothing");
    for (CompoundBinaryTag passenger : MobSpec.passengersIn(data)) {
      String id = Renames.entity(passenger.getString("id"));
      if (mobs.types().contains(id)) {
        checkIds(id, passenger, node);
      } else {
        node.warn(
            "The passenger %s is no mob, and is left out.%s"
                .formatted(Names.quote(id), Names.suggestion(id, mobs.types())));
      }
    }
  }

  private void unknownItem(String id, Node node) {
    if (Ids.full(id).startsWith("minecraft:")) {
      node.error("The game has no item " + Names.quote(id) + "." + Names.hint(id, items.ids()));
    } else {
      node.warn(leftOut("item", id));
    }
  }

  private static String leftOut(String kind, String id) {
    return "The " + kind + " " + Names.quote(id) + " is not known, and is left out.";
  }

  private static Stream<String> idsIn(ListBinaryTag list, String key) {
    return list.stream()
        .map(item -> item instanceof CompoundBinaryTag section ? section.getString(key) : "");
  }

  /** The ids of a mob's equipment, which is one compound since 1.21.5, and two lists before. */
  private static Stream<String> gearIn(CompoundBinaryTag data) {
    CompoundBinaryTag equipment = data.getCompound("equipment");
    return Stream.concat(
            equipment.keySet().stream().map(slot -> equipment.getCompound(slot).getString("id")),
            Stream.of("HandItems", "ArmorItems").flatMap(key -> idsIn(data.getList(key), "id")))
        .filter(id -> !id.isEmpty());
  }

  /** Throws {@link IllegalArgumentException}, with a message for the author, if it is not SNBT. */
  static CompoundBinaryTag parse(String snbt) {
    try {
      return TagStringIO.tagStringIO().asCompound(snbt);
    } catch (IOException | IndexOutOfBoundsException e) {
      // The parser throws IndexOutOfBoundsException for truncated text.
      String why = e instanceof IOException ? e.getMessage() : "it ends too soon.";
      throw new IllegalArgumentException(
          "Expected an object, or SNBT such as {Health:40f}: " + why, e);
    }
  }
}
