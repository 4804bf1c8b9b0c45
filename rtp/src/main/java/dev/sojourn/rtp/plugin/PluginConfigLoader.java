package dev.sojourn.rtp.plugin;

import dev.sojourn.common.text.MessageCatalog;
import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.ValueWithWarnings;
import dev.sojourn.platform.World;
import dev.sojourn.rtp.config.RtpConfig;
import dev.sojourn.rtp.config.RtpConfigReader;
import dev.sojourn.rtp.config.TeleportExtensionRegistry;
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
record PluginConfigLoader(
    Path path,
    PluginHostServices host,
    TeleportExtensionRegistry extensions,
    Function<ConfigNode, PluginDatabase> databaseIn) {
  /** One byte over a document's limit, so that an oversized file is refused and not truncated. */
  private static final int MAX_BYTES = (4 << 20) + 1;

  /** Off-thread. Throws {@link InputException} if a file has an error. */
  PluginSettings read() {
    byte[] source;
    try (InputStream in = Files.newInputStream(config())) {
      source = in.readNBytes(MAX_BYTES);
    } catch (IOException unreadable) {
      throw new InputException(
          config() + " cannot be read. With no such file, a restart writes one.", unreadable);
    }
    ValueWithWarnings<MessageCatalog> text =
        MessageCatalog.bundled().withOverrides(path.resolve("lang"));
    return parse(
        () -> ConfigDocument.of(config().toString(), source), text.value(), text.warnings());
  }

  /**
   * Parses the same text again against the worlds that are loaded now. It does not touch the disk.
   */
  PluginSettings reread(PluginSettings earlier) {
    return parse(earlier.source(), earlier.catalog(), List.of());
  }

  private Path config() {
    return path.resolve("config.yml");
  }

  private PluginSettings parse(
      Supplier<ConfigDocument> source, MessageCatalog catalog, List<ConfigProblem> others) {
    record Sections(RtpConfig rtp, PluginDatabase database) {}
    ValueWithWarnings<Sections> valueWithWarnings =
        source.get().read(root -> new Sections(rtp(root.get("rtp")), databaseIn.apply(root)));
    List<ConfigProblem> warnings =
        Stream.concat(valueWithWarnings.warnings().stream(), others.stream()).toList();
    return new PluginSettings(
        source,
        valueWithWarnings.value().rtp(),
        valueWithWarnings.value().database(),
        catalog,
        warnings);
  }

  private RtpConfig rtp(ConfigNode section) {
    // So that a section can be copied from a Sojourn server's config.
    ConfigNode enabled = section.get("enabled");
    if (!enabled.bool().or(true)) {
      enabled.error("Teleport is all that the plugin does. To turn it off, remove the plugin.");
    }
    return new RtpConfigReader(worldsFor(section), host.tags(), extensions).read(section);
  }

  /** The loaded worlds, and then any other that the section names: a plugin may yet load it. */
  private List<String> worldsFor(ConfigNode section) {
    List<String> loaded = host.ports().worlds().all().stream().map(World::id).toList();
    List<String> worlds = new ArrayList<>(loaded);
    Stream.concat(
            section.get("regions").entries().values().stream(),
            section.get("protected").items().stream())
        .map(place -> place.get("world"))
        .forEach(node ->
            node.string()
                .optional()
                .filter(name -> NameMatcher.find(name, loaded).isEmpty())
                .ifPresent(name -> {
                  worlds.add(name);
                  node.warn(
                      "No world %s is loaded, so this has no effect until one is.%s"
                          .formatted(NameMatcher.quote(name), NameMatcher.hint(name, loaded)));
                }));
    return worlds;
  }
}
