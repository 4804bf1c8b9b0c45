package dev.sojourn.core.stage;

import static dev.sojourn.core.stage.NbtShape.ANY;
import static dev.sojourn.core.stage.NbtShape.FLAG;
import static dev.sojourn.core.stage.NbtShape.ID;
import static dev.sojourn.core.stage.NbtShape.NUMBER;
import static java.util.Map.entry;

import dev.sojourn.core.stage.NbtShape.Each;
import dev.sojourn.core.stage.NbtShape.Section;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The keys of a mob's data that are used, in the spelling of each version of the game. */
final class MobKeys {
  private static final List<String> EQUIPMENT_SLOTS =
      List.of("mainhand", "offhand", "head", "chest", "legs", "feet", "body", "saddle");

  private static final NbtShape ITEM =
      new Section(Map.of("id", ID, "count", NUMBER, "Count", NUMBER, "components", ANY));

  private static final NbtShape EFFECT =
      new Section(
          Map.of(
              "id",
              ID,
              "amplifier",
              NUMBER,
              "duration",
              NUMBER,
              "ambient",
              FLAG,
              "show_particles",
              FLAG,
              "show_icon",
              FLAG));

  /** Before 1.20.2. */
  private static final NbtShape OLD_EFFECT =
      new Section(
          Map.of(
              "Id",
              NUMBER,
              "Amplifier",
              NUMBER,
              "Duration",
              NUMBER,
              "Ambient",
              FLAG,
              "ShowParticles",
              FLAG,
              "ShowIcon",
              FLAG));

  /** The schema of a mob, and of each of its passengers. */
  static final NbtShape MOB =
      new Section(
          Map.ofEntries(
              entry("id", ID),
              entry("CustomName", ANY),
              entry("CustomNameVisible", FLAG),
              entry("Health", NUMBER),
              entry("Size", NUMBER),
              entry("IsBaby", FLAG),
              entry("Age", NUMBER),
              entry("Glowing", FLAG),
              entry("Silent", FLAG),
              entry("DeathLootTable", ID),
              entry("Passengers", new Each(() -> MobKeys.MOB)),
              entry("active_effects", listOf(EFFECT)),
              entry("ActiveEffects", listOf(OLD_EFFECT)),
              entry("attributes", listOf(new Section(Map.of("id", ID, "base", NUMBER)))),
              entry("Attributes", listOf(new Section(Map.of("Name", ID, "Base", NUMBER)))),
              entry(
                  "equipment",
                  new Section(
                      EQUIPMENT_SLOTS.stream()
                          .collect(Collectors.toMap(slot -> slot, slot -> ITEM)))),
              entry("HandItems", listOf(ITEM)),
              entry("ArmorItems", listOf(ITEM))));

  private MobKeys() {}

  private static NbtShape listOf(NbtShape item) {
    return new Each(() -> item);
  }
}
