package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.jigsaw.pool.Alias;
import dev.sojourn.formats.jigsaw.pool.Structure;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Rotation;
import dev.sojourn.formats.jigsaw.template.Template;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Warns of what templates name and the packs lack: once for each, at the first that names it. */
final class TemplateWarnings {
  private final Set<String> pools;
  private final Set<String> warned = new HashSet<>();
  private final Findings findings;

  TemplateWarnings(Set<String> poolIds, Collection<Structure> structures, Findings findings) {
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
    template.palettes().stream()
        .flatMap(List::stream)
        .map(BlockState::id)
        .filter(id -> !id.startsWith("minecraft:") && warned.add("block " + id))
        .forEach(
            id -> findings.warn(file, "The block " + id + " is a mod's, and cannot be shown."));
  }
}
