package dev.sojourn.authoring.studio;

import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.pool.TemplatePool;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import dev.sojourn.formats.jigsaw.template.TemplateWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;

/**
 * Writes authors' rooms and dungeons to the studio datapack. Use it off the tick thread. Each file
 * is written atomically, and a failure is thrown as an {@link InputException}.
 */
final class StudioPackWriter {
  private static final String META =
      """
      {
        "pack": {
          "description": "Rooms that were saved in the game",
          "min_format": 101,
          "max_format": 101
        }
      }
      """;

  private final Path root;

  StudioPackWriter(Path root) {
    this.root = root;
  }

  /**
   * Writes a room and, unless there is one, a pool of the same id that holds just that room.
   *
   * @return the room's file; empty if it exists and was not to be replaced
   */
  synchronized Optional<String> saveRoom(RoomId id, StructureTemplate room, boolean replace) {
    write("pack.mcmeta", bytes(META), false);
    Optional<String> written =
        write(id.file("structure", ".nbt"), TemplateWriter.toNbt(room), replace);
    write(id.file("worldgen/template_pool", ".json"), bytes(poolOf(id)), false);
    return written;
  }

  /**
   * Writes a dungeon of the same id that starts in this room. Returns its file, or empty if it
   * exists and was not to be replaced.
   */
  synchronized Optional<String> saveDungeon(RoomId id, boolean replace) {
    Map<String, TemplatePool> pools =
        Files.isDirectory(root)
            ? JigsawContent.load(DatapackStack.of(Datapack.open(root))).value().pools()
            : Map.of();
    return write(
        id.file("dungeons", ".json"),
        bytes(DraftDungeonGenerator.json(id.toString(), pools)),
        replace);
  }

  private Optional<String> write(String name, byte[] content, boolean replace) {
    Path file = root.resolve(name);
    for (Path step = file; step != null && !step.equals(root); step = step.getParent()) {
      if (Files.isSymbolicLink(step)) {
        throw new InputException(step + " is a link, which could lead out of the pack.");
      }
    }
    if (!replace && Files.exists(file)) {
      return Optional.empty();
    }
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    try {
      Files.createDirectories(file.getParent());
      Files.deleteIfExists(partial);
      Files.write(
          partial,
          content,
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.WRITE,
          StandardOpenOption.SYNC);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException failure) {
      throw new InputException("Cannot write %s (%s).".formatted(file, failure), failure);
    }
    return Optional.of(root.getFileName() + "/" + name);
  }

  private static String poolOf(RoomId room) {
    return """
    {
      "fallback": "minecraft:empty",
      "elements": [
        {
          "weight": 1,
          "element": {
            "element_type": "minecraft:single_pool_element",
            "location": "%s",
            "processors": "minecraft:empty",
            "projection": "rigid"
          }
        }
      ]
    }
    """
        .formatted(room);
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
