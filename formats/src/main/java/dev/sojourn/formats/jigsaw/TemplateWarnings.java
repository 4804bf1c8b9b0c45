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
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Warns of what templates name and the packs lack: once for each, at the first that names it. */
final class TemplateWarnings {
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
  }
}
