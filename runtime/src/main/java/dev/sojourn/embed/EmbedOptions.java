package dev.sojourn.embed;

import dev.sojourn.api.AddOn;
import dev.sojourn.dungeons.DungeonContent;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.engine.boot.SystemsConfig;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.PlayerStateStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Instance;

/** The options that were given to a {@link Sojourn.Builder}. Each start takes a copy. */
final class EmbedOptions {
  private static final String MAIN = WorldEnvironment.OVERWORLD.id();
  private static final int OPERATOR_LEVEL = 4;

  final ServerFolder folder;
  final Location spawn;
  final Set<String> systems = new HashSet<>();
  final Map<String, Instance> worlds = new LinkedHashMap<>();
  final Map<String, Path> regionFolders = new HashMap<>();
  final Map<String, Location> gateways = new LinkedHashMap<>();
  final List<AddOn> addOns = new ArrayList<>();
  Permissions permissions =
      (player, _, byDefault) -> byDefault || player.getPermissionLevel() >= OPERATOR_LEVEL;
  Optional<Wallets> wallets = Optional.empty();
  PlayerStateStore playerSaves = PlayerStateStore.SAVED_BY_HOST;
  boolean ownCombat;
  boolean ownMovementChecks;

  EmbedOptions(Path folder, Instance main, Pos spawn) {
    this(new ServerFolder(Objects.requireNonNull(folder)), LocationConverter.location(MAIN, spawn));
    name(MAIN, main);
  }

  private EmbedOptions(ServerFolder folder, Location spawn) {
    this.folder = folder;
    this.spawn = spawn;
  }

  EmbedOptions copy() {
    EmbedOptions copy = new EmbedOptions(folder, spawn);
    copy.systems.addAll(systems);
    copy.worlds.putAll(worlds);
    copy.regionFolders.putAll(regionFolders);
    copy.gateways.putAll(gateways);
    copy.addOns.addAll(addOns);
    copy.permissions = permissions;
    copy.wallets = wallets;
    copy.playerSaves = playerSaves;
    copy.ownCombat = ownCombat;
    copy.ownMovementChecks = ownMovementChecks;
    return copy;
  }

  void name(String name, Instance world) {
    if (!name.matches("[a-z0-9_]+")) {
      throw new IllegalArgumentException("'" + name + "' is not lower-case letters, digits and _");
    } else if (worlds.containsValue(Objects.requireNonNull(world))) {
      throw new IllegalArgumentException("That world is called '" + nameOf(world) + "' already");
    } else if (worlds.putIfAbsent(name, world) != null) {
      throw new IllegalArgumentException("Another world is called '" + name + "'");
    }
  }

  Instance main() {
    return Objects.requireNonNull(worlds.get(MAIN));
  }

  String nameOf(Instance world) {
    return worlds.entrySet().stream()
        .filter(named -> named.getValue().equals(world))
        .map(Map.Entry::getKey)
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("Name that instance with world() first"));
  }

  /** Reads the folder and changes nothing. Throws {@link InputException} with every mistake. */
  SystemsConfig readConfig(GameSystems available) {
    return new SystemsConfig(
        folder.openConfig(),
        Datapack.allIn(folder.datapacks()),
        Optional.of(folder.lang()),
        List.copyOf(worlds.keySet()),
        available,
        systems);
  }

  /** A gateway is placed only once, so a mistyped dungeon must be refused. */
  void checkGateways(DungeonContent content) {
    List<String> known = content.dungeons().stream().map(DungeonDefinition::id).toList();
    for (String id : gateways.keySet()) {
      if (!known.contains(id)) {
        throw new InputException(
            "A gateway leads to %s, which no pack has.%s"
                .formatted(NameMatcher.quote(id), NameMatcher.hint(id, known)));
      }
    }
  }
}
