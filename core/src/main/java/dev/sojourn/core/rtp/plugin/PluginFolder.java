package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.platform.World;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.core.rtp.config.RtpConfig;
import dev.sojourn.core.rtp.config.RtpConfigReader;
import dev.sojourn.core.text.Catalog;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads {@code config.yml} and {@code lang/}. */
record PluginFolder(
    Path path, Host host, Extensions extensions, Function<Node, Database> databaseIn) {
  /** One byte over a document's limit, so that an oversized file is refused and not truncated. */
  private static final int MOST_BYTES = (4 << 20) + 1;

  /** Off-thread. Throws {@link InputException} if a file has an error. */
  Settings read() {
    byte[] source;
    try (InputStream in = Files.newInputStream(config())) {
      source = in.readNBytes(MOST_BYTES);
    } catch (IOException unreadable) {
      throw new InputException(
          config() + " cannot be read. With no such file, a restart writes one.", unreadable);
    }
    Parsed<Catalog> text = Catalog.bundled().withOverrides(path.resolve("lang"));
    return parse(() -> Document.of(config().toString(), source), text.value(), text.warnings());
  }

  /**
   * Parses the same text again against the worlds that are loaded now. It does not touch the disk.
   */
  Settings reread(Settings earlier) {
    return parse(earlier.source(), earlier.catalog(), List.of());
  }

  private Path config() {
    return path.resolve("config.yml");
  }

  private Settings parse(Supplier<Document> source, Catalog catalog, List<Problem> others) {
    record Sections(RtpConfig rtp, Database database) {}
    Parsed<Sections> parsed =
        source.get().read(root -> new Sections(rtp(root.get("rtp")), databaseIn.apply(root)));
    List<Problem> warnings = Stream.concat(parsed.warnings().stream(), others.stream()).toList();
    return new Settings(source, parsed.value().rtp(), parsed.value().database(), catalog, warnings);
  }

  private RtpConfig rtp(Node section) {
    // So that a section can be copied from a Sojourn server's config.
    Node enabled = section.get("enabled");
    if (!enabled.bool().or(true)) {
      enabled.error("Teleport is all that the plugin does. To turn it off, remove the plugin.");
    }
    return new RtpConfigReader(worldsFor(section), host.tags(), extensions).read(section);
  }

  /** The loaded worlds, and then any other that the section names: a plugin may yet load it. */
  private List<String> worldsFor(Node section) {
    List<String> loaded = host.ports().worlds().all().stream().map(World::id).toList();
    List<String> worlds = new ArrayList<>(loaded);
    Stream.concat(
            section.get("regions").entries().values().stream(),
            section.get("protected").items().stream())
        .map(place -> place.get("world"))
        .forEach(node ->
            node.string()
                .optional()
                .filter(name -> Names.find(name, loaded).isEmpty())
                .ifPresent(name -> {
                  worlds.add(name);
                  node.warn(
                      "No world %s is loaded, so this has no effect until one is.%s"
                          .formatted(Names.quote(name), Names.hint(name, loaded)));
                }));
    return worlds;
  }
}
