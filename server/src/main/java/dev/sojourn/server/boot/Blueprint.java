package dev.sojourn.server.boot;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.rtp.config.Biomes;
import dev.sojourn.core.rtp.trip.Order;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.runtime.boot.Rulebook;
import dev.sojourn.runtime.config.ServerFolder;
import dev.sojourn.runtime.wiring.Systems;
import dev.sojourn.server.access.AccessSettings;
import dev.sojourn.server.access.PermissionNodes;
import dev.sojourn.server.config.PlaySettings;
import dev.sojourn.server.config.ServerSettings;
import dev.sojourn.server.ops.MetricsSettings;
import dev.sojourn.store.StoreSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All of an owner's config, packs and messages, read and validated. Creating one has no side
 * effects, so a start does it first.
 */
public final class Blueprint {
  /** The sections of the config, in the order of its template. */
  public static final List<String> SECTIONS =
      Stream.concat(
              Stream.of("server", "storage", "play", "access", "metrics"), Systems.NAMES.stream())
          .toList();

  private final ServerSettings server;
  private final StoreSettings storage;
  private final PlaySettings play;
  private final AccessSettings access;
  private final MetricsSettings metrics;
  private final Rulebook rules;
  private final List<Problem> unknownNodes;

  /**
   * Reads everything, going on past a mistake so as to report the others with it.
   *
   * @param packs the owner's, lowest first
   * @param lang the folder of the owner's messages, if there is one
   * @throws InputException with every mistake
   */
  public Blueprint(
      Document config,
      List<Datapack> packs,
      Optional<Path> lang,
      Optional<WorldFolder> world,
      Systems systems) {
    Node root = config.root();
    server = ServerSettings.read(root.get("server"));
    storage = StoreSettings.read(root.get("storage"));
    play = PlaySettings.read(root.get("play"));
    access = AccessSettings.read(root.get("access"));
    metrics = MetricsSettings.read(root.get("metrics"));
    rules = new Rulebook(config, packs, lang, worldIds(world), systems, systems.all());
    unknownNodes = new PermissionNodes(contentPermissions(rules, systems)).check(access);
  }

  public static Blueprint of(ServerFolder folder, Optional<WorldFolder> world, Systems systems) {
    return new Blueprint(
        folder.openConfig(),
        Datapack.allIn(folder.datapacks()),
        Optional.of(folder.lang()),
        world,
        systems);
  }

  public List<Problem> warnings() {
    return Stream.concat(unknownNodes.stream(), rules.warnings().stream()).toList();
  }

  public Rulebook rules() {
    return rules;
  }

  ServerSettings server() {
    return server;
  }

  public StoreSettings storage() {
    return storage;
  }

  PlaySettings play() {
    return play;
  }

  AccessSettings access() {
    return access;
  }

  MetricsSettings metrics() {
    return metrics;
  }

  /** Whether the two differ in what a reload cannot change. */
  boolean needsRestartFrom(Blueprint running) {
    return !server.equals(running.server)
        || !storage.equals(running.storage)
        || !play.equals(running.play)
        || !metrics.equals(running.metrics);
  }

  private static List<Permission> contentPermissions(Rulebook rules, Systems systems) {
    List<Permission> all = new ArrayList<>();
    Biomes.vanilla().forEach(biome -> all.add(Order.permissionFor(biome)));
    rules.configOf(systems.teleport()).stream()
        .flatMap(config -> config.regions().stream())
        .forEach(region -> region.permission().ifPresent(all::add));
    rules.configOf(systems.dungeons()).stream()
        .flatMap(content -> content.dungeons().stream())
        .forEach(dungeon -> dungeon.terms().requirements().permission().ifPresent(all::add));
    return all;
  }

  /**
   * Every dimension, the main one first: a region is closed, not refused, if its world is absent.
   */
  private static List<String> worldIds(Optional<WorldFolder> world) {
    Environment main =
        world.map(folder -> folder.mainDimension().environment()).orElse(Environment.OVERWORLD);
    return Stream.concat(Stream.of(main), Arrays.stream(Environment.values()))
        .distinct()
        .map(Environment::id)
        .toList();
  }
}
