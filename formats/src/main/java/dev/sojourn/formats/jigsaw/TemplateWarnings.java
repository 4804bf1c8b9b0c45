package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.StandIns;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.jigsaw.pool.Alias;
import dev.sojourn.formats.jigsaw.pool.Structure;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import dev.sojourn.formats.jigsaw.template.Rotation;
import dev.sojourn.formats.jigsaw.template.SavedEntity;
import dev.sojourn.formats.jigsaw.template.Template;
import dev.sojourn.formats.nbt.NbtValues;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Warns of pools, blocks and data that templates use and that are missing or unsupported. Each is
 * reported once, for the first template that has it.
 */
final class TemplateWarnings {
  /** The block entity keys that the game acts on and Sojourn ignores, each with the consequence. */
  private static final Map<String, String> UNUSED_BLOCK_DATA =
      Map.of(
          "Items", "what is saved in a container is not handed out. Give it a LootTable",
          "item", "what is saved in a pot or in suspicious sand is not handed out",
          "SpawnData", "spawners spawn nothing",
          "normal_config", "trial spawners spawn nothing",
          "config", "vaults do not open",
          "Command", "command blocks do not run",
          "Book", "a lectern's book cannot be read");

  private final Set<String> pools;
  private final Set<String> warned = new HashSet<>();
  private final Set<BlockState> checked = new HashSet<>();
  private final Lexicon lexicon;
  private final Findings findings;

  TemplateWarnings(
      Set<String> poolIds, Collection<Structure> structures, Lexicon lexicon, Findings findings) {
    this.lexicon = lexicon;
    this.pools = new HashSet<>(poolIds);
    this.findings = findings;
    structures.stream()
        .flatMap(structure -> structure.aliases().stream())
        .flatMap(Alias::possibilities)
        .forEach(binding -> pools.add(binding.alias()));
  }

  void check(PackFile file, Template template) {
    for (Connector connector : template.connectors(Rotation.NONE)) {
      String pool = connector.pool();
      if (!pool.equals(Connector.NOTHING) && !pools.contains(pool) && warned.add("pool " + pool)) {
        findings.warn(
            file,
            "No pack has the pool %s, so the jigsaw at %s and others like it are skipped.%s"
                .formatted(pool, connector.pos(), Names.hint(pool, pools)));
      }
    }
    Stream.concat(
            template.palettes().stream()
                .flatMap(List::stream)
                .filter(checked::add)
                .map(lexicon::flawInBlock),
            template.entities().stream().map(SavedEntity::type).map(lexicon::flawInEntity))
        .flatMap(Optional::stream)
        .filter(warned::add)
        .forEach(flaw -> findings.warn(file, flaw));
    template.palettes().stream()
        .flatMap(List::stream)
        .map(BlockState::id)
        .filter(id -> !id.startsWith("minecraft:") && warned.add("block " + id))
        .forEach(id ->
            findings.warn(
                file,
                "The block "
                    + id
                    + " is a mod's, and shows as "
                    + StandIns.of(BlockState.of(id)).id()
                    + "."));
    template.blockData().forEach(data -> checkBlockData(file, data));
  }

  private void checkBlockData(PackFile file, CompoundBinaryTag data) {
    for (String key : new TreeSet<>(data.keySet())) {
      String outcome = UNUSED_BLOCK_DATA.get(key);
      if (outcome != null && !NbtValues.isBlank(data.get(key)) && warned.add("data " + key)) {
        findings.warn(
            file, "The block data %s is ignored: %s.".formatted(Names.quote(key), outcome));
      }
    }
  }
}
