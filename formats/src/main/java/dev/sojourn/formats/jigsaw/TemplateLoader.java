package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.jigsaw.room.RoomReader;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import dev.sojourn.formats.jigsaw.template.Template;
import dev.sojourn.formats.jigsaw.template.TemplateReader;
import dev.sojourn.formats.nbt.MalformedDataException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Loads the templates of a stack of packs, in either form, within each pack's limit. */
final class TemplateLoader {
  private static final List<String> FOLDERS = List.of("structure", "structures");

  /** What a room's block counts as: the bytes that it would take in a {@code .nbt} file. */
  private static final int BYTES_PER_BLOCK = 32;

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
      return Optional.of(
          TemplateReader.read(
              unpacked,
              key ->
                  findings.warn(
                      file,
                      "The key " + Names.quote(key) + " is not known here, and is ignored.")));
    } catch (MalformedDataException e) {
      findings.error(file, "This template cannot be read: " + e.getMessage() + ".");
      return Optional.empty();
    }
  }

  private void count(PackFile file, long bytes) {
    if (unpackedByPack.merge(file.pack(), bytes, Long::sum) > Datapack.MAX_BYTES) {
      findings.error(file, "With this template the pack passes the limit of 1 GiB, unpacked.");
    }
  }
}
