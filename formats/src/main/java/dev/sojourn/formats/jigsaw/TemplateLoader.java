package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.jigsaw.room.RoomReader;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import dev.sojourn.formats.jigsaw.template.SavedEntity;
import dev.sojourn.formats.jigsaw.template.Template;
import dev.sojourn.formats.jigsaw.template.TemplateReader;
import dev.sojourn.formats.nbt.MalformedDataException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Loads the {@code .nbt} and {@code .room.yml} templates of a stack of packs, within each pack's
 * size limit.
 */
final class TemplateLoader {
  private static final List<String> FOLDERS = List.of("structure", "structures");

  /**
   * What a room's block counts towards the limit: the bytes it would take in a {@code .nbt} file.
   */
  private static final int BYTES_PER_BLOCK = 32;

  /** What the game saves with an entity whether or not its builder asked for anything. */
  private static final Set<String> ALWAYS_SAVED =
      Set.of(
          """
          Air Fire Motion OnGround UUID UUIDMost UUIDLeast Health Attributes attributes Brain \
          FallDistance fall_distance PortalCooldown HurtTime HurtByTimestamp ItemDropChance \
          HandDropChances ArmorDropChances DrownedConversionTime InWaterTime StrayConversionTime \
          ConversionTime BatFlags CanDuplicate LastGossipDecay listener forge:spawn_type \
          neoforge:spawn_type\
          """
              .split(" ", -1));

  private final Set<String> namedEntityData = new HashSet<>();
  private final Map<String, PackFile> files;
  private final RoomReader rooms;
  private final Lexicon lexicon;
  private final Findings findings;
  private final Map<String, Long> unpackedByPack = new HashMap<>();

  TemplateLoader(Datapacks packs, Lexicon lexicon, Findings findings) {
    this.files = packs.files(FOLDERS, List.of(RoomReader.SUFFIX, ".nbt"));
    this.rooms =
        new RoomReader(packs.files(FOLDERS, List.of(RoomReader.LEGEND_SUFFIX)), lexicon, findings);
    this.lexicon = lexicon;
    this.findings = findings;
  }

  /** By id. */
  Map<String, PackFile> files() {
    return files;
  }

  Map<String, Template> loadAll() {
    Map<String, Template> templates = new TreeMap<>();
    files.forEach((id, file) -> {
      if (unpackedByPack.getOrDefault(file.pack(), 0L) <= Datapack.MAX_BYTES) {
        (file.name().toLowerCase(Locale.ROOT).endsWith(RoomReader.SUFFIX)
                ? room(file)
                : saved(file))
            .ifPresent(template -> templates.put(id, template.withDefaults(lexicon)));
      }
    });
    return templates;
  }

  private Optional<Template> room(PackFile file) {
    Optional<Template> room = findings.read(file, rooms::read).flatMap(template -> template);
    room.map(Template::size)
        .ifPresent(size -> count(file, (long) BYTES_PER_BLOCK * size.x() * size.y() * size.z()));
    return room;
  }

  private Optional<Template> saved(PackFile file) {
    try {
      byte[] unpacked = TemplateReader.unpack(file.open());
      count(file, unpacked.length);
      Template template =
          TemplateReader.read(
              unpacked,
              key ->
                  findings.warn(
                      file, "The key " + Names.quote(key) + " is not known here, and is ignored."));
      nameIgnoredEntityData(file, template);
      return Optional.of(template);
    } catch (MalformedDataException e) {
      findings.error(file, "This template cannot be read: " + e.getMessage() + ".");
      return Optional.empty();
    }
  }

  /** Warns of unused entity keys. Each key is reported once, for the first template that has it. */
  private void nameIgnoredEntityData(PackFile file, Template template) {
    List<String> ignored =
        template.entities().stream()
            .filter(entity -> lexicon.flawInEntity(entity.type()).isEmpty())
            .flatMap(entity -> lexicon.ignoredInEntity(entity.data()))
            .filter(key -> !ALWAYS_SAVED.contains(key) && namedEntityData.add(key))
            .sorted()
            .toList();
    if (!ignored.isEmpty()) {
      findings.warn(file, SavedEntity.warningOf(ignored));
    }
  }

  private void count(PackFile file, long bytes) {
    if (unpackedByPack.merge(file.pack(), bytes, Long::sum) > Datapack.MAX_BYTES) {
      findings.error(file, "With this template the pack passes the limit of 1 GiB, unpacked.");
    }
  }
}
