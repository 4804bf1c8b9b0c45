package dev.sojourn.server.boot;

import dev.sojourn.core.text.Catalog;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.server.access.AccessSettings;
import dev.sojourn.server.config.PlaySettings;
import dev.sojourn.server.config.ServerFolder;
import dev.sojourn.server.config.ServerSettings;
import dev.sojourn.server.wiring.Content;
import dev.sojourn.server.wiring.GameSystem;
import dev.sojourn.server.wiring.Systems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All of an owner's files, read and found sound. Making one changes nothing, so it comes first. */
public final class Blueprint {
  /** The sections of the config, in the order of its template. */
  public static final List<String> SECTIONS =
      Stream.concat(
              Stream.of("server", "play", "access"), Systems.ALL.stream().map(GameSystem::name))
          .toList();

  private final List<Problem> warnings = new ArrayList<>();
  private final List<InputException> refusals = new ArrayList<>();
  private final Map<GameSystem<?>, Object> enabled = new LinkedHashMap<>();
  private final ServerSettings server;
  private final PlaySettings play;
  private final AccessSettings access;
  private final Catalog catalog;

  /**
   * Reads everything, going on past a mistake so as to report the others with it.
   *
   * @param packs the owner's, lowest first
   * @param lang the folder of the owner's messages, if there is one
   * @throws InputException with every mistake
   */
  public Blueprint(
      Document config, List<Datapack> packs, Optional<Path> lang, Optional<WorldFolder> world) {
    Datapack bundled = Datapack.bundled(Blueprint.class.getClassLoader());
    Datapacks stack = new Datapacks(Stream.concat(Stream.of(bundled), packs.stream()).toList());
    Content content = new Content(stack, world, warnings::add);
    Node root = config.root();
    server = ServerSettings.read(root.get("server"));
    play = PlaySettings.read(root.get("play"));
    access = AccessSettings.read(root.get("access"));
    Systems.ALL.forEach(system -> read(system, root.get(system.name()), content));
    attempt(config::finish).ifPresent(warnings::addAll);
    catalog = attempt(() -> readText(content, lang)).orElseGet(Catalog::bundled);
    if (!refusals.isEmpty()) {
      throw new InputException(
          String.join(
              "\n", refusals.reversed().stream().map(Throwable::getMessage).distinct().toList()));
    }
  }

  public static Blueprint of(ServerFolder folder, Optional<WorldFolder> world) {
    return new Blueprint(
        folder.openConfig(), Datapack.allIn(folder.datapacks()), Optional.of(folder.lang()), world);
  }

  public List<Problem> warnings() {
    return warnings.stream().distinct().toList();
  }

  ServerSettings server() {
    return server;
  }

  PlaySettings play() {
    return play;
  }

  AccessSettings access() {
    return access;
  }

  Catalog catalog() {
    return catalog;
  }

  /** The systems that are switched on. */
  List<GameSystem<?>> systems() {
    return List.copyOf(enabled.keySet());
  }

  /** What a system read, or empty if it is switched off. */
  @SuppressWarnings("unchecked") // Each value was read by the system that is its key.
  public <C> Optional<C> configOf(GameSystem<C> system) {
    return Optional.ofNullable((C) enabled.get(system));
  }

  private <C> void read(GameSystem<C> system, Node section, Content content) {
    if (section.get("enabled").bool().or(true)) {
      attempt(() -> system.read(section, content))
          .ifPresentOrElse(config -> enabled.put(system, config), section::foreign);
    } else {
      section.foreign();
    }
  }

  private static Catalog readText(Content content, Optional<Path> lang) {
    Catalog text = Catalog.bundled();
    for (var language : content.packs().languages().entrySet()) {
      for (PackFile file : language.getValue()) {
        text =
            text.withPlainText(
                language.getKey(), content.accept(file.document().read(Blueprint::texts)));
      }
    }
    return lang.isPresent() ? content.accept(text.withOverrides(lang.get())) : text;
  }

  private static Map<String, String> texts(Node root) {
    return root.foreign().map((key, text) -> text.string().or("")).or(new LinkedHashMap<>());
  }

  private <T> Optional<T> attempt(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (InputException refusal) {
      refusals.add(refusal);
      return Optional.empty();
    }
  }
}
